export const gunzip = (data: ArrayBuffer, init?: ResponseInit) =>
  new Response(new Response(data).body!.pipeThrough(new DecompressionStream("gzip")), init);
