// The reader's own model: chosen in the panel, or dropped anywhere on the page.
import { element, setText } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { writeQuery } from "../figure/query.ts";
import type { Mesh, Reply, Request } from "./messages.ts";

/** Reading ends with the signal. The worker's memory goes with the worker. */
function readModel(
  request: Request,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Mesh> {
  const worker = new Worker(new URL("model-worker.js", import.meta.url), { type: "module" });
  signal.onabort = () => worker.terminate();
  worker.postMessage(request);
  return new Promise<Mesh>((resolve, reject) => {
    worker.onerror = () =>
      reject(new Error("The model reader did not load. Check the connection, and try again."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("mesh" in data) resolve(data.mesh);
      else reject(new Error(data.problem));
    };
  }).finally(() => worker.terminate());
}

function handOver(figure: Figure, mesh: Mesh): void {
  for (const [name, bytes] of Object.entries(mesh)) {
    // Making room may move the memory, so that comes first.
    const address = figure.call(`room_for_${name}`, bytes.length);
    figure.memory.set(bytes, address);
  }
  figure.call("take_model");
}

export function connectOwnModel(figure: Figure, place: HTMLElement): void {
  const input = element("input", { type: "file", multiple: true, hidden: true });
  const progress = element("progress", { hidden: true, ariaLabel: "Reading the model" });
  const status = element("p.buttons", { role: "status" });
  const remove = element("button", { hidden: true, onclick: () => show() }, "Remove it");
  place.append(
    element(
      "p.quiet",
      {},
      "Choose or drop an OBJ, a GLB, or a glTF together with its .bin. It never leaves this browser.",
    ),
    element("div.buttons", {}, element("button", { onclick: () => input.click() }, "Choose a file"), remove),
    input,
    status,
    progress,
  );

  let shown = "";
  // A model brings passes of its own, so what names the old ones is dropped.
  const show = (mesh?: Mesh, description = "") => {
    const options = figure.options(true).filter(([name]) => name !== "step" && name !== "edit");
    figure.prepare = mesh && (() => handOver(figure, mesh));
    figure.open(writeQuery([...options, ["paused", figure.status.paused ? "on" : "off"]]));
    remove.hidden = !mesh;
    shown = description;
    setText(status, shown);
  };

  let reading: AbortController | undefined;
  const open = async (files: File[]) => {
    const model = files.find(({ name }) => /\.(obj|gltf|glb)$/i.test(name)) ?? files[0];
    if (!model) return;
    reading?.abort();
    reading = new AbortController();
    (place.closest("details") as HTMLDetailsElement).open = true;
    figure.screen.root.scrollIntoView({ block: "nearest" });
    figure.screen.say("");
    setText(status, `Reading ${model.name}`);
    progress.value = 0;
    progress.hidden = false;
    try {
      const mesh = await readModel({ model, others: files }, reading.signal, (share) => {
        progress.value = share;
      });
      show(mesh, `${model.name}: ${(mesh.indices.length / 12).toLocaleString("en")} triangles`);
    } catch (error) {
      setText(status, shown);
      figure.screen.say(`${model.name}: ${(error as Error).message}`);
    }
    progress.hidden = true;
  };

  input.onchange = () => {
    void open([...(input.files ?? [])]);
    input.value = ""; // or choosing the same file again would do nothing
  };
  for (const type of ["dragover", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void open([...event.dataTransfer.files]);
    });
  }
}
