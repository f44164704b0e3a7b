// The causes on "Why is my stencil not working?", each as a broken scene and its fix.
import { deflateSync } from "node:zlib";
import { z } from "zod";
import { type Frame, frameOfScene } from "../../exercises/exercise.ts";
import type { Finding } from "../../figure/reports.ts";
import { readDataFile, words } from "./data-file.ts";
import { draw } from "./frames.ts";

const blanks = z.record(z.string(), z.union([z.string(), z.number()]));
const cause = z.strictObject({
  id: words,
  title: words,
  why: words,
  fix: words,
  scene: words,
  finding: words.optional(),
  shown: z.tuple([words, words]).optional(),
  broken: blanks,
  fixed: blanks.default({}),
});
const file = z.strictObject({
  scenes: z.record(z.string(), z.looseObject({ blanks })),
  symptom: z.array(z.strictObject({ id: words, title: words, look: words, cause: z.array(cause) })),
});

// Enough of a diff for a few lines that are all different.
function changedLines(before: string, after: string) {
  const [old, fresh] = [before, after].map((text) => text.trim().split("\n"));
  const lines: { mark: string; text: string }[] = [];
  while (old.length > 0 || fresh.length > 0) {
    if (old[0] === fresh[0]) {
      lines.push({ mark: "", text: `${old.shift()}` });
      fresh.shift();
    } else if (old.length > 0 && !fresh.includes(old[0])) lines.push({ mark: "del", text: `${old.shift()}` });
    else lines.push({ mark: "ins", text: `${fresh.shift()}` });
  }
  return lines;
}

export function findSymptoms() {
  const { scenes, symptom } = readDataFile("web/teaching/mistakes.toml", file);
  return symptom.map(({ cause, ...rest }) => ({
    ...rest,
    causes: cause.map((one) => {
      const { blanks, ...scene } = scenes[one.scene];
      const fixed = { ...blanks, ...one.fixed };
      const broken = { ...fixed, ...one.broken };
      const code = (values: typeof fixed) =>
        Object.keys(one.broken)
          .map((name) => `${values[name]}`.trim())
          .join("\n");
      const [before, after] = one.shown ?? [code(broken), code(fixed)];
      const frame = (values: object) =>
        frameOfScene({ title: one.title, ...scene }, new Map(Object.entries(values)));
      return { ...one, broken: frame(broken), fixed: frame(fixed), lines: changedLines(before, after) };
    }),
  }));
}

export function presentSymptoms() {
  const check = (frame: Frame) => draw<{ findings: Finding[] }>("playground", frame, "--check", "--json");
  return findSymptoms().map((symptom) => ({
    ...symptom,
    causes: symptom.causes.map((one) => {
      const { picture, answer } = check(one.broken);
      return {
        ...one,
        brokenPicture: picture,
        fixedPicture: check(one.fixed).picture,
        report: answer.findings[0],
        frames: JSON.stringify({ broken: one.broken, fixed: one.fixed }),
        fragment: `#scene=${deflateSync(one.broken.scene ?? "").toString("base64url")}`,
      };
    }),
  }));
}
