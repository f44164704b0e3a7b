// Downloads and starts a program that Emscripten built.

export type Argument = number | boolean | string;

export interface Bridge {
  [name: `_${string}`]: (...values: Argument[]) => number;
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  stringToUTF8(text: string, address: number, room: number): void;
  lengthBytesUTF8(text: string): number;
}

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

/** Calls the module's lab_NAME. Strings are passed as `const char*`, which a NUL must not cut short. */
export function callModule(bridge: Bridge, name: string, ...values: Argument[]): number {
  const borrowed: number[] = [];
  const passed = values.map((value) => {
    if (typeof value !== "string") return value;
    const text = value.replaceAll("\0", "\uFFFD");
    const room = bridge.lengthBytesUTF8(text) + 1;
    const address = bridge._malloc(room);
    bridge.stringToUTF8(text, address, room);
    borrowed.push(address);
    return address;
  });
  const result = bridge[`_lab_${name}`](...passed);
  for (const address of borrowed) bridge._free(address);
  return result;
}

let drawn = false;

/** Marks the page's first frame, and sends the window an event of the same name. */
export function markFirstFrame(): void {
  if (drawn) return;
  drawn = true;
  performance.mark("first-frame");
  dispatchEvent(new Event("first-frame"));
}
