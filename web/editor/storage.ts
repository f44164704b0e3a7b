// What the browser keeps between visits. It may refuse to: in a private window, or when it is full.
const prefix = "stencil-lab:";

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(prefix + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was kept. */
export function remember(name: string, text: string): boolean {
  try {
    localStorage.setItem(prefix + name, text);
    return true;
  } catch {
    return false;
  }
}
