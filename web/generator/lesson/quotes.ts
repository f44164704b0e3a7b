// Code that a lesson quotes, held against the file that it comes from.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../paths.ts";

const squeezed = (code: string) => code.replace(/\s+/g, "");

/** Throws unless the pieces between `// ...` lines occur in the file, in order, whitespace aside. */
export function checkQuotation(quotation: string, path: string): void {
  const file = join(paths.root, path);
  if (!existsSync(file)) throw new Error(`There is no file ${path} to quote.`);
  let rest = squeezed(readFileSync(file, "utf8"));
  for (const piece of quotation.split(/^\s*(?:\/\/|#) \.\.\.\s*$/m)) {
    const place = rest.indexOf(squeezed(piece));
    if (place < 0) {
      const lines = piece.trim().split("\n");
      const changed = lines.find((line) => !rest.includes(squeezed(line))) ?? lines[0];
      throw new Error(`The quotation is no longer in ${path}, from: ${changed.trim()}`);
    }
    rest = rest.slice(place + squeezed(piece).length);
  }
}
