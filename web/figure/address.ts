// Ties a page's main figure to the address bar and to the lesson's links.
import type { Figure } from "./figure.ts";
import { writeQuery } from "./query.ts";

// Safari refuses more than 100 changes of address in 30 seconds.
const millisecondsBetweenWrites = 350;

export function followInAddress(figure: Figure): void {
  const embedded = new URLSearchParams(location.search).has("embed");
  let resting = false;
  let pending = false;
  const write = () => {
    pending = resting;
    if (resting) return;
    const query = writeQuery(embedded ? [["embed", ""], ...figure.options()] : figure.options());
    history.replaceState(history.state, "", `${location.pathname}${query && "?"}${query}${location.hash}`);
    resting = true;
    setTimeout(() => {
      resting = false;
      if (pending) write();
    }, millisecondsBetweenWrites);
  };
  figure.on("change", write);
}

/** A link such as `?set=method=naive` sets the figure without loading the page again. */
export function followLinks(figure: Figure): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="?"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    figure.open(link.search);
    figure.screen.root.scrollIntoView();
    figure.screen.picture.focus({ preventScroll: true });
  });
}
