export const RUNTIME_CACHE = "malpan runtimes";
