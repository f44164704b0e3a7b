// The playground's two ways to write: the scene file, and the two boxes that write it for a newcomer.
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { showList } from "../converter/code-box.ts";
import { Editor, inWords, type Remark } from "../editor/editor.ts";
import { part, setText } from "../figure/dom.ts";
import { type Boxes, example, placeInBoxes, readStarter, writeStarter } from "./starter.ts";

type Tab = "starter" | "file";

export class Desk {
  readonly #root: HTMLElement;
  readonly #file: Editor;
  readonly #boxes: Editor[];
  #tab: Tab = "file";
  #fromBoxes?: Boxes;
  #remarks: Remark[] = [];

  constructor(root: HTMLElement, scene: string, onType: () => void) {
    this.#root = root;
    this.#file = new Editor(part(root, ".file .code-editor"), toml, scene, () => {
      this.#fillBoxes();
      onType();
    });
    const typedInBox = () => {
      const boxes = this.#boxes.map(({ text }) => text) as Boxes;
      this.#file.replace(writeStarter(boxes), this.#fromBoxes !== undefined);
      this.#fillBoxes();
      onType();
    };
    const places = root.querySelectorAll<HTMLElement>(".starter .code-editor");
    this.#boxes = example.map((code, box) => new Editor(places[box], cpp, code, typedInBox));
    for (const button of root.querySelectorAll<HTMLButtonElement>(".tabs button"))
      button.onclick = () => this.#show(button.value as Tab);
    part(root, ".undo").onclick = () => {
      this.#file.undo();
      if (!this.#fromBoxes) this.#show("file");
    };
    this.replace(scene);
  }

  get scene(): string {
    return this.#file.text;
  }

  /** Undo brings back what was there. */
  replace(scene: string): void {
    this.#file.replace(scene);
    this.#remarks = [];
    this.#fillBoxes();
    this.#show(this.#fromBoxes ? "starter" : "file");
  }

  /** Their places are in the scene file. */
  mark(remarks: Remark[]): void {
    this.#remarks = remarks;
    const boxes = this.#tab === "starter" ? this.#fromBoxes : undefined;
    const placed = remarks.map((one) => {
      const [box, line] = boxes && one.line > 0 ? placeInBoxes(boxes, one.line) : [-1, one.line];
      return { ...one, box, line };
    });
    this.#file.mark(remarks);
    for (const [box, editor] of this.#boxes.entries()) editor.mark(placed.filter((one) => one.box === box));
    const said = (severity: string) => placed.filter((one) => one.severity === severity).map(inWords);
    setText(part(this.#root, ".error"), said("error").join("\n"));
    showList(part(this.#root, ".remarks"), said("info"));
  }

  #fillBoxes(): void {
    this.#fromBoxes = readStarter(this.scene);
    for (const [box, code] of this.#fromBoxes?.entries() ?? []) this.#boxes[box].replace(code);
    part(this.#root, ".handmade").hidden = this.#fromBoxes !== undefined;
  }

  #show(tab: Tab): void {
    this.#tab = tab;
    for (const button of this.#root.querySelectorAll<HTMLButtonElement>(".tabs button")) {
      button.ariaPressed = `${button.value === tab}`;
      part(this.#root, `.${button.value}`).hidden = button.value !== tab;
    }
    this.mark(this.#remarks);
  }
}
