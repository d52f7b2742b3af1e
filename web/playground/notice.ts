// A plain script, which browsers run even when they refuse the page's modules for their type.

async function nameTheCause() {
  const type = (await fetch("main.js", { method: "HEAD" })).headers.get("content-type") ?? "";
  if (type.includes("javascript")) return;
  for (const part of document.querySelectorAll<HTMLElement>(".loading")) part.hidden = !part.hidden;
}

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && nameTheCause().catch(() => {}),
  true,
);
