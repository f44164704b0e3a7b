// The index of the exercises, with the reader's progress.
import { forgetListed, showProgress } from "../exercises/progress.ts";
import { part } from "../figure/dom.ts";

part(document, ".forget").onclick = () => {
  if (!confirm("Forget your answers to all of the exercises?")) return;
  forgetListed();
  showProgress();
};
addEventListener("pageshow", showProgress);
showProgress();
