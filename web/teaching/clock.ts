// The lab's clock. It outlasts a reload, says which part is due, and never stops anyone.
import { load, store } from "../exercises/progress.ts";
import { part, setText } from "../figure/dom.ts";

interface Clock {
  /** Milliseconds used before `since`, which is set while it runs. */
  used: number;
  since: number;
}

const key = "lab:clock";

export function secondsUsed(): number {
  const { used = 0, since } = load<Clock>(key);
  return Math.max(0, Math.floor((used + (since ? Date.now() - since : 0)) / 1000));
}

export const resetClock = () => store(key, {});

export function connectClock(root: HTMLElement, parts: HTMLElement[]): void {
  const [button, due] = [part(root, ".run"), part<HTMLAnchorElement>(root, ".due")];
  const show = () => {
    const seconds = secondsUsed();
    const running = Boolean(load<Clock>(key).since);
    const digits = [Math.floor(seconds / 60), seconds % 60].map((count) => `${count}`.padStart(2, "0"));
    setText(part(root, "[role=timer]"), digits.join(":"));
    setText(button, running ? "Pause" : seconds > 0 ? "Go on" : "Start the clock");
    if (!running && seconds === 0) return;
    const current = parts.find(({ dataset }) => seconds < 60 * Number(dataset.until));
    const heading = part(current ?? parts[parts.length - 1], "h2");
    setText(due, current ? `Now: ${heading.textContent}` : "Time is up");
    due.hash = heading.id;
  };
  button.onclick = () => {
    store(key, { used: 1000 * secondsUsed(), since: load<Clock>(key).since ? undefined : Date.now() });
    show();
  };
  setInterval(show, 500);
  show();
}
