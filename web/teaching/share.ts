// "Share and present": the figure as it stands, as an iframe, as pictures, or on the whole screen.
import { zipSync } from "fflate";
import { save } from "../editor/files.ts";
import { copyText, element, setText } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { without, writeQuery } from "../figure/query.ts";
import type { Option } from "../figure/reports.ts";
import { currentPlace } from "../figure/steps.ts";
import { choice } from "../inspector/fields.ts";
import { addStyles } from "./styles.ts";

const asShown = "as shown";

function iframeCode(figure: Figure, sample: string): string {
  const address = new URL(`../${sample}/`, import.meta.url);
  address.search = writeQuery([["embed", ""], ...figure.options(figure.status.paused)]);
  if (location.hash.startsWith("#scene=")) address.hash = location.hash;
  const frame = element("iframe", { src: address.href, title: document.title, width: "960", height: "560" });
  frame.setAttribute("allow", "fullscreen; clipboard-write");
  frame.setAttribute("style", "max-width: 100%; border: 0");
  return frame.outerHTML;
}

async function asPng(pixels: ImageData): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = element("canvas", { width: pixels.width, height: pixels.height });
  canvas.getContext("2d", { alpha: false })?.putImageData(pixels, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("the browser could not encode the picture");
  return new Uint8Array(await blob.arrayBuffer());
}

/** Holds the figure still, at `size`, while `work` takes its pictures. */
async function posed(figure: Figure, size: string, work: () => Promise<void>): Promise<void> {
  const before: Option[] = [...figure.options(true), ["paused", figure.status.paused ? "on" : "off"]];
  const pose = without(before, "explain", "size", "paused");
  pose.push(["paused", "on"], ["size", size === asShown ? figure.status.size.join("x") : size]);
  try {
    const [problem] = figure.open(writeQuery(pose));
    if (problem) throw new Error(problem);
    await work();
  } finally {
    figure.open(writeQuery(before));
  }
}

// The files are named as --steps names them.
async function stepsAsZip(figure: Figure, tell: (text: string) => void) {
  const { passes } = figure.describe();
  const drawn = passes.slice(0, currentPlace(figure) + 1);
  const digits = Math.max(2, `${passes.length - 1}`.length);
  const view = figure.status.view === "color" ? "" : `.${figure.status.view}`;
  const files: Record<string, Uint8Array> = {};
  for (const [place, { key }] of drawn.entries()) {
    tell(`Drawing step ${place + 1} of ${drawn.length}…`);
    figure.set(["step", key]);
    const name = `${`${place}`.padStart(digits, "0")}-${key.replaceAll("/", "-")}${view}.png`;
    files[name] = await asPng(figure.pixels());
  }
  return zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

// The class does the work, so that a browser with no full screen, such as an iPhone's, still fills its window.
function presenter(figure: Figure, opener: HTMLElement): () => Promise<void> {
  const { root, picture } = figure.screen;
  const folded = opener.closest("details") as HTMLDetailsElement;
  const leave = () => {
    if (!root.classList.contains("presenting")) return;
    root.classList.remove("presenting");
    exit.remove();
    if (document.fullscreenElement) void document.exitFullscreen();
    folded.open = true;
    opener.focus();
  };
  const exit = element("button.leave", { onclick: leave }, "Leave full screen");
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  root.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && leave());
  return async () => {
    if (root.classList.contains("presenting")) return leave();
    root.classList.add("presenting");
    root.querySelector(".toolbar")?.append(exit);
    folded.open = false;
    picture.focus();
    await root.requestFullscreen?.().catch(() => {});
  };
}

export async function connectSharing(figure: Figure, place: HTMLElement): Promise<void> {
  await addStyles("present");
  const sample = figure.screen.root.dataset.sample ?? "";
  const status = element("p.quiet", { role: "status" });
  const tell = (text: string) => setText(status, text);
  let size = "1920x1080";
  let busy = false;
  const sizes = choice("Size of pictures", "export_size", [size, "1280x720", asShown], (value) => {
    size = value;
  });
  const saver = (label: string, name: string, type: string, make: () => Promise<BlobPart>) => {
    const onclick = async () => {
      if (busy) return;
      busy = true;
      await posed(figure, size, async () => save(await make(), name, type)).then(
        () => tell(`Saved as ${name}.`),
        (error: Error) => tell(`Nothing was saved: ${error.message}`),
      );
      busy = false;
    };
    return element("button", { onclick }, label);
  };

  const embed = element("button", {}, "Copy iframe code");
  embed.onclick = () => copyText(embed, iframeCode(figure, sample));
  const present = element("button", {}, "Full screen");
  place.append(
    element("div.buttons", {}, present, embed),
    sizes.row,
    element(
      "div.buttons",
      {},
      saver("Save the picture", `${sample}.png`, "image/png", () => asPng(figure.pixels())),
      saver("Save every step", `${sample}-steps.zip`, "application/zip", () => stepsAsZip(figure, tell)),
    ),
    status,
  );
  present.onclick = presenter(figure, present);
}
