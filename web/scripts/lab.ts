// The lab: its exercises, its clock, the written answers and the results.
import { save } from "../editor/files.ts";
import { connectExercises } from "../exercises/list.ts";
import { forgetListed, load, store } from "../exercises/progress.ts";
import { part } from "../figure/dom.ts";
import { connectClock, resetClock, secondsUsed } from "../teaching/clock.ts";
import { resultsAsCsv } from "../teaching/results.ts";

const key = "lab:written";
const parts = [...document.querySelectorAll<HTMLElement>(".lab-part")];
const student = part<HTMLInputElement>(document, "[name=student]");
const written = [student, ...document.querySelectorAll<HTMLTextAreaElement>(".question textarea")];

for (const field of written) {
  field.value = load<Record<string, string>>(key)[field.name] ?? "";
  field.oninput = () => store(key, { ...load(key), [field.name]: field.value });
}

part(document, ".download").onclick = () => {
  const name = student.value.trim();
  const file = ["stencil-lab", ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
  save(resultsAsCsv(name, parts, Math.round(secondsUsed() / 60)), `${file}.csv`, "text/csv");
};

part(document, ".forget").onclick = () => {
  if (!confirm("Erase the clock and every answer in this lab?")) return;
  forgetListed();
  resetClock();
  store(key, {});
  location.reload();
};

connectClock(part(document, ".clock"), parts);
connectExercises();
