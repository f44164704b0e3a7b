// The search page. The index is Pagefind's, and is downloaded in pieces as words are typed.
import { element, part, setText } from "../figure/dom.ts";

interface Passage {
  title: string;
  url: string;
  /** Escaped text of the site's own pages, with <mark> around the words found. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(words: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Passage[] }> }[];
  }>;
}

const passagesPerPage = 2;
const input = part<HTMLInputElement>(document, ".search input");
const [status, list] = [part(document, ".found"), part(document, ".results")];

async function find(words: string): Promise<HTMLElement[]> {
  const pagefind: Pagefind = await import(new URL("index/pagefind.js", location.href).href);
  await pagefind.options({ baseUrl: new URL("..", location.href).pathname });
  const { results } = await pagefind.search(words);
  const pages = await Promise.all(results.map((result) => result.data()));
  return pages.map(({ meta, sub_results }) => {
    const best = sub_results
      .sort((a, b) => b.locations.length - a.locations.length)
      .slice(0, passagesPerPage);
    const passages = best.flatMap(({ title, url, excerpt }) => [
      element("a", { href: url }, title === meta.title ? title : `${meta.title}: ${title}`),
      element("p.quiet", { innerHTML: excerpt }),
    ]);
    return element("li", {}, ...passages);
  });
}

async function search(): Promise<void> {
  const words = input.value.trim();
  try {
    const pages = words ? await find(words) : [];
    if (words !== input.value.trim()) return;
    list.replaceChildren(...pages);
    const count = pages.length === 1 ? "1 page matches" : `${pages.length || "No"} pages match`;
    setText(status, words && `${count} “${words}”.`);
    history.replaceState(null, "", words ? `?${new URLSearchParams({ q: words })}` : location.pathname);
  } catch {
    setText(status, "The search index did not load. Check the connection, then reload the page.");
  }
}

input.value ||= new URLSearchParams(location.search).get("q") ?? "";
input.oninput = search;
input.form?.addEventListener("submit", (event) => event.preventDefault());
void search();
