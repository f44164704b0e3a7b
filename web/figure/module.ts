// Downloads and starts a program that Emscripten built.

/** `name` is that of the files beside this script: stencil-NAME.js and stencil-NAME.wasm. */
export async function loadModule<Module>(name: string, settings: object = {}): Promise<Module> {
  const address = (ending: string) => new URL(`stencil-${name}.${ending}`, import.meta.url).href;
  try {
    // Fetched as plain bytes, so that the server's MIME type for .wasm does not matter.
    const [glue, response] = await Promise.all([import(address("js")), fetch(address("wasm"))]);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await glue.default({ ...settings, wasmBinary: await response.arrayBuffer() });
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : cause;
    throw new Error(`stencil-${name} did not load (${why}). Check the connection, then reload the page.`);
  }
}

let drawn = false;

/** Marks the page's first frame, and sends the window an event of the same name. */
export function markFirstFrame(): void {
  if (drawn) return;
  drawn = true;
  performance.mark("first-frame");
  dispatchEvent(new Event("first-frame"));
}
