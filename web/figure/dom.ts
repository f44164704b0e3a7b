type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text, never markup. `tag` may carry classes: "p.quiet". */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag | `${Tag}.${string}`,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name as Tag);
  if (classes.length > 0) made.className = classes.join(" ");
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return Object.assign(made, properties);
}

/** An element that the page's template must have. */
export function part<Found extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Leaves equal text alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function whenOnScreen(target: Element, tell: (onScreen: boolean) => void): void {
  new IntersectionObserver((entries) => tell(entries.at(-1)?.isIntersecting ?? false)).observe(target);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Copies, and says so on the button. Where the clipboard is closed to the page, offers the text instead. */
export async function copyText(button: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
    return;
  }
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  button.textContent = "Copied";
  setTimeout(() => setText(button, label), 1500);
}
