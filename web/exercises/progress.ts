// What the reader has done with each exercise. It stays in this browser.
import { recall, remember } from "../editor/storage.ts";

export interface Progress {
  /** When it was first answered rightly. */
  solved?: string;
  /** These three count only until then. */
  checks?: number;
  sawHint?: boolean;
  sawSolution?: boolean;
  changes?: string[];
  guess?: string;
}

// For a browser that refuses to store anything.
const untilReload = new Map<string, string>();

/** An empty object for anything that is missing or damaged. */
export function load<Kept extends object>(name: string): Partial<Kept> {
  try {
    return { ...JSON.parse(untilReload.get(name) ?? recall(name) ?? "{}") };
  } catch {
    return {};
  }
}

export function store(name: string, value: object): void {
  const text = JSON.stringify(value);
  if (remember(name, text)) untilReload.delete(name);
  else untilReload.set(name, text);
}

export const progressOf = (id: string) => load<Progress>(`exercise:${id}`);

export function record(id: string, news: Progress): void {
  store(`exercise:${id}`, { ...progressOf(id), ...news });
  showProgress();
}

/** The exercises that the page lists. */
const listed = () => [...document.querySelectorAll<HTMLElement>("[data-exercise]")];

export function forgetListed(): void {
  for (const { dataset } of listed()) store(`exercise:${dataset.exercise}`, {});
}

export function showProgress(): void {
  const all = listed();
  let count = 0;
  for (const item of all) {
    const { solved, sawSolution } = progressOf(item.dataset.exercise ?? "");
    count += Number(item.classList.toggle("solved", Boolean(solved)));
    const badge = item.querySelector(".badge");
    if (badge) badge.textContent = !solved ? "" : sawSolution ? "✓ With the solution" : "✓ Solved";
  }
  for (const tally of document.querySelectorAll(".tally"))
    tally.textContent = `${count} of ${all.length} solved`;
}
