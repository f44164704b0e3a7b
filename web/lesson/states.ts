// Shows a lesson's states in the reader's API. The build printed them all, into states.json beside the page.
import { onReadersApi, readersApi, setReadersApi } from "../converter/readers-api.ts";
import { element, part } from "../figure/dom.ts";

export interface PrintedStates {
  apis: { dialect: string; title: string }[];
  /** For each state on the page, its highlighted code in each dialect. */
  states: Record<string, string>[];
}

export async function showStates(): Promise<void> {
  const boxes = [...document.querySelectorAll<HTMLElement>(".state")];
  if (boxes.length === 0) return;
  const printed: PrintedStates | undefined = await fetch("states.json")
    .then((response) => response.json())
    .catch(() => undefined);
  // Without the file, the page keeps its OpenGL.
  if (!printed) return;

  const { apis, states } = printed;
  const show = () => {
    const { dialect } = apis.find((api) => api.dialect === readersApi()) ?? apis[0];
    for (const box of boxes) {
      part<HTMLSelectElement>(box, "select").value = dialect;
      part(box, "pre").outerHTML = states[Number(box.dataset.state)][dialect];
    }
  };
  for (const box of boxes) {
    const select = part<HTMLSelectElement>(box, "select");
    select.replaceChildren(...apis.map(({ dialect, title }) => element("option", { value: dialect }, title)));
    select.onchange = () => setReadersApi(select.value);
    select.disabled = false;
  }
  onReadersApi(show);
  show();
}
