// A student's results as CSV, read from the lab's page and the stored progress.
import { progressOf } from "../exercises/progress.ts";
import { part } from "../figure/dom.ts";

const columns = ["student", "part", "item", "result", "checks", "hint", "solution", "answer", "solved at"];

// A spreadsheet would run a cell that starts like a formula.
const cell = (value: unknown) =>
  `"${`${value ?? ""}`.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;

export function resultsAsCsv(student: string, parts: HTMLElement[], minutes: number): string {
  const rows: unknown[][] = [];
  for (const section of parts) {
    const title = part(section, "h2").textContent;
    for (const { dataset } of section.querySelectorAll<HTMLElement>(".exercise")) {
      const { solved, checks = 0, sawHint, sawSolution, changes, guess } = progressOf(dataset.exercise ?? "");
      const result = solved ? "solved" : checks > 0 ? "tried" : "not checked";
      const seen = [sawHint, sawSolution].map((saw) => (saw ? "seen" : ""));
      rows.push([title, dataset.title, result, checks, ...seen, guess ?? changes?.join("; "), solved]);
    }
    for (const question of section.querySelectorAll(".question")) {
      const { value } = part<HTMLTextAreaElement>(question, "textarea");
      rows.push([
        title,
        part(question, "span").textContent,
        value.trim() ? "written" : "empty",
        "",
        "",
        "",
        value,
        "",
      ]);
    }
  }
  rows.push(["", "Minutes on the clock", minutes, "", "", "", "", ""]);
  const lines = [columns, ...rows.map((row) => [student, ...row])].map((row) => row.map(cell).join(","));
  // Excel reads UTF-8 only after this mark.
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}
