// A lesson's link takes the reader up to the figure. This button takes them back to their place in the text.
import { element, whenOnScreen } from "../figure/dom.ts";

export function offerWayBack(link: HTMLElement, figure: HTMLElement): void {
  document.querySelector(".way-back")?.remove();
  const button = element("button.way-back.primary", {}, "↓ Back to the text");
  button.onclick = () => {
    link.scrollIntoView({ block: "center" });
    link.focus({ preventScroll: true });
    button.remove();
  };
  figure.after(button);
  whenOnScreen(figure, (onScreen) => {
    button.hidden = !onScreen;
  });
}
