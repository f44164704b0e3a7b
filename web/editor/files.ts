// Opening and saving the reader's text files.
import { element } from "../figure/dom.ts";

/** The readers' own limit, which a file or a link is held to before it is read whole. */
export const mostBytes = 4 * 1024 * 1024;

/** Calls `open` for a file that is chosen with the button. */
export function openWith(
  button: HTMLElement,
  open: (text: string, name: string) => void,
  refuse: (why: string) => void,
): void {
  const input = element("input", { type: "file", hidden: true });
  button.after(input);
  button.onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (!file) return;
    if (file.size > mostBytes) return refuse(`${file.name} is longer than 4 MB, which is the limit.`);
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return refuse(`${file.name} could not be read.`);
    if (text.includes("\0"))
      return refuse(`${file.name} is not UTF-8 text. If it is UTF-16, save it as UTF-8.`);
    open(text, file.name);
  };
}

export function save(content: BlobPart, name: string, type = "application/toml"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
