// Source files are long, so a sample's page takes each from the source page when the reader gets to it.
import { whenOnScreen } from "./dom.ts";

export async function showSourceOnDemand(): Promise<void> {
  // On a tall screen it is in sight at once, but the figure comes first.
  await new Promise((resolve) => {
    for (const event of ["first-frame", "scroll", "click"]) addEventListener(event, resolve, { once: true });
  });
  let page: Promise<Document> | undefined;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".files details > a")) {
    whenOnScreen(link, async (onScreen) => {
      if (!onScreen) return;
      page ??= fetch(link.href)
        .then((response) => response.text(), String)
        .then((text) => new DOMParser().parseFromString(text, "text/html"));
      // If the download failed, the link stays.
      const code = (await page).getElementById(decodeURIComponent(link.hash.slice(1)))?.querySelector("pre");
      if (code) link.replaceWith(code);
    });
  }
}
