// Where a figure stands on its timeline. Place N is after pass N of the list; the last place is the whole frame.
import type { Figure } from "./figure.ts";

/** Whether `key` is `group` or a pass inside it. */
export function isWithin(key: string, group: string): boolean {
  return `${key}/`.startsWith(`${group}/`);
}

export function currentPlace(figure: Figure): number {
  const { passes } = figure.describe();
  const place = passes.map(({ key }) => isWithin(key, figure.status.step)).lastIndexOf(true);
  return place < 0 ? passes.length : place;
}

export function goToPlace(figure: Figure, place: number): void {
  figure.set(["step", figure.describe().passes[Math.max(0, place)]?.key ?? ""]);
}
