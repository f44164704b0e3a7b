import { element } from "../figure/dom.ts";

/** Adds web/styles/NAME.css to the page, if it is not there yet. */
export async function addStyles(name: string): Promise<void> {
  const { href } = new URL(`${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((onload, onerror) =>
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror })),
  );
}
