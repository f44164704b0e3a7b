// The views that open on demand. They only show what the C++ inspector answers.
import { part } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { connectOwnModel } from "../model/own-model.ts";
import { codeView } from "./as-code.ts";
import { findingsView } from "./findings.ts";
import { historyView } from "./history.ts";
import { legendView } from "./legend.ts";
import { followPointer } from "./magnifier.ts";
import { parametersView } from "./parameters.ts";
import { passEditorView } from "./pass-editor.ts";
import { passListView } from "./pass-list.ts";
import type { View } from "./view.ts";

const sharingView: View = (figure, place) => {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    import("../teaching/share.ts")
      .then(({ connectSharing }) => connectSharing(figure, place))
      .catch(() =>
        figure.screen.say("These tools did not load. Check the connection, then reload the page."),
      );
  };
};

export function connectInspector(figure: Figure, root: HTMLElement): void {
  const connect = (selector: string, view: View) => {
    const place = part(root, selector);
    const folded = place.closest("details");
    const update = view(figure, place);
    const refresh = () => folded?.open !== false && update();
    figure.on("refresh", refresh);
    folded?.addEventListener("toggle", () => {
      refresh();
      if (folded.open) folded.parentElement?.scrollTo(0, folded.offsetTop);
    });
    refresh();
  };
  connect(".legend", legendView);
  connect(".pixel", historyView);
  connect(".parameters", parametersView);
  connect(".passes", passListView);
  connect(".editor", passEditorView);
  connect(".findings", findingsView);
  connect(".as-code", codeView);
  connect(".sharing", sharingView);
  followPointer(figure);
  const modelPlace = root.querySelector<HTMLElement>(".model");
  if (modelPlace) connectOwnModel(figure, modelPlace);
}
