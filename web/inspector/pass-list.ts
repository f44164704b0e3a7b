// The frame's passes as a list, in which groups such as a portal's levels nest and fold.
import { element } from "../figure/dom.ts";
import type { Group, Pass } from "../figure/reports.ts";
import { currentPlace, isWithin } from "../figure/steps.ts";
import { toggle } from "./fields.ts";
import { replaceKeepingFocus, type View, whenDifferent } from "./view.ts";

type Row = Pick<Pass, "pass" | "key" | "parent" | "name" | "words" | "skip">;

export const passListView: View = (figure, place) => {
  const ghost = toggle("Show invisible masks as ghosts", "ghost", (value) => figure.set(["ghost", value]));
  const list = element("div.tree");
  place.append(ghost.row, list);
  const unfolded = new Set<string>();
  let lastStep = "";

  const passRow = ({ pass, key, name, words, skip }: Row, current: boolean) => {
    const onclick = () => figure.set(["step", current ? "" : key]);
    const label = element(
      "span",
      {},
      element(skip ? "s" : "span", {}, name),
      element("small.quiet", {}, words),
    );
    const number = element("span.number", {}, `${pass}`);
    return element("button.pass", { name: key, ariaPressed: `${current}`, onclick }, number, label);
  };

  const build = whenDifferent(([rows, groups, current]: [Row[], Group[], string]) => {
    const top = element("div");
    const folders = new Map<string, HTMLElement>([["", top]]);
    const folderOf = (key: string): HTMLElement => {
      const group = !folders.has(key) && groups.find((one) => one.key === key);
      if (group) {
        if (current !== lastStep && isWithin(current, key)) unfolded.add(key);
        const folder = element("details", { open: unfolded.has(key) }, element("summary", {}, group.name));
        folder.ontoggle = () => (folder.open ? unfolded.add(key) : unfolded.delete(key));
        folderOf(group.parent).append(folder);
        folders.set(key, folder);
      }
      return folders.get(key) ?? top;
    };
    for (const row of rows) folderOf(row.parent).append(passRow(row, row.key === current));
    lastStep = current;
    replaceKeepingFocus(list, top);
  });

  return () => {
    const { passes, groups } = figure.describe();
    const rows = passes.map(({ pass, key, parent, name, words, skip }) => ({
      pass,
      key,
      parent,
      name,
      words,
      skip,
    }));
    ghost.show(figure.status.ghost);
    build([rows, groups, passes[currentPlace(figure)]?.key ?? ""]);
  };
};
