import type { Figure } from "../figure/figure.ts";
import type { Pass } from "../figure/reports.ts";

/** Appends itself to the pass editor, and returns the function that shows it the pass being edited. */
export type PassSection = (figure: Figure, editor: HTMLElement) => (pass: Pass) => void;

/** Further sections of the pass editor, in order. */
export const passSections: PassSection[] = [];
