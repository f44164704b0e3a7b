// What a sample's lesson needs beyond its figure. The figure's first frame does not wait for any of it.
import { part, whenOnScreen } from "../figure/dom.ts";
import { offerWayBack } from "./way-back.ts";

export function enlivenLesson(): void {
  const lesson = part(document, "article");
  lesson.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>('a[href^="?"]');
    if (link) offerWayBack(link, part(document, ".main-figure"));
  });

  let asked = false;
  const load = (onScreen: boolean) => {
    if (asked || !onScreen) return;
    asked = true;
    // If the download fails, the page keeps its OpenGL.
    import("./states.ts").then(({ showStates }) => showStates(), String);
  };
  for (const card of lesson.querySelectorAll(".pass-card, .state")) whenOnScreen(card, load);
}
