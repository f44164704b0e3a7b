// A whole scene in an address's fragment, which is never sent to a server: "#scene=", deflated, in base64url.
import { mostBytes } from "../editor/files.ts";

const prefix = "#scene=";

export async function toFragment(scene: string): Promise<string> {
  const packed = new Response(new Blob([scene]).stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return prefix + btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined if the fragment is about something else. Throws if it is damaged. */
export async function fromFragment(fragment: string): Promise<string | undefined> {
  if (!fragment.startsWith(prefix)) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const letters = atob(fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
    return await new Response(
      packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    throw new Error(
      size > mostBytes
        ? "The scene in this link is longer than 4 MB, which is the limit."
        : "The scene in this link is damaged. Perhaps the link was cut short.",
    );
  }
}
