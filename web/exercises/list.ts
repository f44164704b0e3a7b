// A page's list of exercises. Each starts when it is first unfolded, and a lesson fetches its markup only then.
import { element, part } from "../figure/dom.ts";
import { addStyles } from "../teaching/styles.ts";
import { startExercise } from "./attempt.ts";
import { showProgress } from "./progress.ts";

async function fetchWorkspace(link: HTMLAnchorElement): Promise<HTMLElement> {
  const [response] = await Promise.all([fetch(link.href), addStyles("exercises")]);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const workspace = part(page, `${link.hash} .workspace`);
  for (const image of workspace.querySelectorAll("img"))
    image.src = new URL(image.getAttribute("src") ?? "", link.href).href;
  link.replaceWith(workspace);
  return workspace;
}

async function start(item: HTMLDetailsElement): Promise<void> {
  try {
    await startExercise(item.querySelector(".workspace") ?? (await fetchWorkspace(part(item, "a"))));
  } catch (error) {
    item.append(element("p.notice", { role: "alert" }, `This exercise could not start (${error}).`));
  }
}

export function connectExercises(): void {
  const items = [...document.querySelectorAll<HTMLDetailsElement>("details.exercise")];
  for (const item of items) {
    const startOnce = () => {
      if (!item.open) return;
      item.ontoggle = null;
      void start(item);
    };
    item.ontoggle = startOnce;
    startOnce();
  }
  const followHash = () => items.find(({ id }) => `#${id}` === location.hash)?.toggleAttribute("open", true);
  addEventListener("hashchange", followHash);
  followHash();
  showProgress();
}
