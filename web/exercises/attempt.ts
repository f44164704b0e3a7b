// One exercise, live: the reader's changes or guess, and the verdict that the rendered frame gives.
import { element, part, setText } from "../figure/dom.ts";
import type { History, LegendEntry } from "../figure/reports.ts";
import { Bench } from "./bench.ts";
import { makeControls } from "./controls.ts";
import { difference } from "./difference.ts";
import { type Exercise, frameOf, size, splitChange } from "./exercise.ts";
import { progressOf, record } from "./progress.ts";

interface Attempt {
  /** What is wrong, or nothing. Undefined if there is no answer to judge yet. */
  judge(): string | undefined;
  restart(): void;
  adoptSolution(): void;
}

type Say = (text: string) => void;

const counted = (pixels: number) => `${pixels.toLocaleString("en")} ${pixels === 1 ? "pixel" : "pixels"}`;

function repair(exercise: Exercise, bench: Bench, root: HTMLElement, say: Say): Attempt {
  const { figure } = bench;
  let changes: string[] = [];
  let refusal = "";

  const apply = (wanted: string[], outlook = bench.outlook) => {
    changes = wanted;
    // The line is one of a file that the reader never sees.
    refusal = bench.show(frameOf(exercise, changes), ...outlook).replace(/^line \d+(, column \d+)?: /i, "");
    const { notes = [] } = figure.describe();
    showControls(figure.describe(), new Map([...exercise.start, ...changes].map(splitChange)));
    say(refusal || (changes.length > 0 ? notes.join(" ") : ""));
    record(exercise.id, { changes });
  };
  const showControls = makeControls(exercise, figure.describe(), part(root, ".dials"), (control, value) => {
    // A move is relative to the moves before it, so those stay.
    const kept = changes.filter((old) => control.endsWith(".before") || splitChange(old)[0] !== control);
    apply([...kept, `${control}=${value}`]);
  });
  const pictureAfter = (these: string[]) => {
    bench.show(frameOf(exercise, these), ["view", exercise.judge]);
    return figure.pixels().data;
  };

  const saved = progressOf(exercise.id).changes;
  const offered = (change: string) => exercise.controls.includes(splitChange(`${change}`)[0]);
  apply(Array.isArray(saved) ? saved.filter(offered) : [], [["view", exercise.judge]]);
  bench.inspect();
  return {
    judge() {
      if (refusal) return void say(refusal);
      const goal = pictureAfter(exercise.solution);
      const wrong = difference(pictureAfter(changes), goal);
      bench.stripe(wrong);
      return wrong.length > 0 ? `Not yet. The stripes show where it differs: ${counted(wrong.length)}.` : "";
    },
    restart: () => apply([], [["view", exercise.judge]]),
    adoptSolution: () => apply(exercise.solution),
  };
}

function predict(exercise: Exercise, bench: Bench, root: HTMLElement, say: Say): Attempt {
  const { figure } = bench;
  const frame = frameOf(exercise);
  const input = part<HTMLInputElement>(root, ".guess");
  input.value = progressOf(exercise.id).guess ?? "";
  const reveal = () => {
    root.classList.add("revealed");
    bench.show(frame, ["explain", `${exercise.pixel}`]);
    bench.inspect();
    return figure.ask<History>("history").stencil;
  };
  const pixelsHolding = (value: number) => {
    bench.show(frame, ["view", "stencil"]);
    const entry = figure.ask<LegendEntry[]>("legend").find(({ label }) => label === `${value}`);
    const color = entry?.color.match(/\w\w/g)?.map((byte) => Number.parseInt(byte, 16));
    const { data } = figure.pixels();
    bench.show(frame);
    if (!color) return [];
    const others = new Set(
      difference(
        data,
        data.map((_, at) => color[at % 4]),
      ),
    );
    return [...Array(size[0] * size[1]).keys()].filter((at) => !others.has(at));
  };

  if (progressOf(exercise.id).solved) reveal();
  return {
    judge() {
      const guess = /^(\d+|0x[\da-f]+|0b[01]+)$/i.test(input.value.trim()) ? Number(input.value) : -1;
      if (guess < 0 || guess > 255) return void say("Type a whole number from 0 to 255, such as 12 or 0x0C.");
      record(exercise.id, { guess: input.value });
      bench.show(frame, ["explain", `${exercise.pixel}`]);
      const { stencil, events } = figure.ask<History>("history");
      if (guess === stencil) {
        reveal();
        return "";
      }
      const passing = events.filter(({ before, after }) => before === guess && after !== guess).at(-1);
      const elsewhere = pixelsHolding(guess);
      bench.stripe(elsewhere);
      return [
        `Not ${guess}.`,
        passing && passing.result !== "cleared" && `It holds that for a while, until pass ${passing.pass}.`,
        elsewhere.length > 0
          ? `The stripes show the pixels that do end as ${guess}.`
          : "No pixel ends with that.",
      ]
        .filter(Boolean)
        .join(" ");
    },
    restart() {
      input.value = "";
      bench.show(frame);
      say("");
    },
    adoptSolution() {
      input.value = `${reveal()}`;
    },
  };
}

/** `root` is the `.workspace` of web/pages/_includes/exercise.njk. */
export async function startExercise(root: HTMLElement): Promise<void> {
  const exercise: Exercise = JSON.parse(root.dataset.source ?? "");
  const { id } = exercise;
  const count = (news: Parameters<typeof record>[1]) => !progressOf(id).solved && record(id, news);
  const [hint, solution] = [".hint", ".solution"].map((name) => part<HTMLDetailsElement>(root, name));
  hint.ontoggle = () => hint.open && count({ sawHint: true });
  solution.ontoggle = () => solution.open && count({ sawSolution: true });

  const bench = await Bench.start(part(root, ".figure"), frameOf(exercise));
  const verdict = part(root, ".outcome");
  const say = (text: string) => {
    verdict.classList.remove("right");
    setText(verdict, text);
  };
  const attempt = (exercise.kind === "predict" ? predict : repair)(exercise, bench, root, say);

  const check = () => {
    const wrong = attempt.judge();
    if (wrong === undefined) return;
    count({ checks: (progressOf(id).checks ?? 0) + 1 });
    say(wrong);
    if (wrong) return;
    count({ solved: new Date().toISOString() });
    verdict.classList.add("right");
    verdict.append(element("strong", {}, "Right."), part(root, ".why").cloneNode(true));
  };
  part(root, ".check").onclick = check;
  part(root, ".restart").onclick = attempt.restart;
  part(root, ".adopt").onclick = attempt.adoptSolution;
  part(root, ".dials").onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) check();
  };
  for (const waiting of root.querySelectorAll<HTMLButtonElement>(".answer, .adopt")) waiting.disabled = false;
}
