// The mistakes that the frame shows. The search runs a little in each animation frame, and only once it is wanted.
import { element, part, setText } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { Finding, Option } from "../figure/reports.ts";
import { replaceKeepingFocus, type View, whenDifferent } from "./view.ts";

const millisecondsPerFrame = 6;

// Looking around is not a change.
function readerChangedTheFrame(figure: Figure): boolean {
  const { address } = figure.status;
  if (address.some(([name]) => name === "edit")) return true;
  if (!address.some(([name]) => name === "set")) return false;
  return figure.describe().parameters.some((one) => !one.tucked && one.value !== one.default);
}

// The playground's fixes have code in them, on indented lines.
function showFix(fix: string): HTMLElement[] {
  return fix.split(/((?:\n {4}.*)+)/).flatMap((piece, index): HTMLElement[] => {
    if (index % 2 === 1)
      return [element("pre", {}, element("code", {}, piece.replaceAll("\n    ", "\n").slice(1)))];
    return piece ? [element("p", {}, index === 0 && element("b", {}, "Fix: "), piece)] : [];
  });
}

export const findingsView: View = (figure, place) => {
  const folded = place.closest("details") as HTMLDetailsElement;
  const count = part(folded, ".count");
  // A sample may have something to say about the pixels that the search counts.
  const remark = element("p.quiet.remark", {}, figure.text("remark"));
  if (remark.textContent) folded.parentElement?.querySelector("details")?.before(remark);

  const card = ({ id, pass, key, text, fix, edits }: Finding) => {
    const apply = () => {
      figure.set(...edits.map((edit): Option => ["edit", edit]));
      part(folded, "summary").focus();
    };
    const show = () => figure.set(["step", key]);
    return element(
      "div.finding",
      {},
      element("p", {}, element("code", {}, id)),
      element("p", {}, text),
      ...showFix(fix),
      element(
        "div.buttons",
        {},
        edits.length > 0 &&
          element("button.primary", { name: `fix ${id} ${key}`, onclick: apply }, "Make that fix"),
        element("button", { name: `show ${id} ${key}`, onclick: show }, `Go to pass ${pass}`),
      ),
    );
  };
  const build = whenDifferent((findings: Finding[] | null) => {
    setText(count, findings?.length ? `${findings.length} found` : "");
    const note = element("p.quiet", {}, findings ? "None found in this frame." : "Checking…");
    replaceKeepingFocus(place, ...(findings?.length ? findings.map(card) : [note]));
  });

  const search = () => {
    const until = performance.now() + millisecondsPerFrame;
    while (figure.call("continue_checking")) if (performance.now() > until) return true;
    build(figure.ask<{ findings: Finding[] }>("findings").findings);
    setText(remark, figure.text("remark"));
    return false;
  };
  let changed = true;
  const decide = () => {
    changed = false;
    if (folded.open || remark.offsetParent || readerChangedTheFrame(figure)) {
      figure.tasks.add(search);
      figure.wake();
    } else {
      figure.tasks.delete(search);
      build(null);
    }
  };
  figure.on("change", () => {
    changed = true;
  });
  figure.on("refresh", () => changed && decide());
  folded.addEventListener("toggle", decide);
  build(null);
  decide();
  return () => {};
};
