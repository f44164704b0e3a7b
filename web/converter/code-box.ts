// Code in the reader's API, with the choice of API and a copy button.
import { copyText, element, setText } from "../figure/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { type Converter, loadConverter, type Printed } from "./converter.ts";
import { onReadersApi, readersApi, setReadersApi } from "./readers-api.ts";

export type CodeSource = (converter: Converter, api: string) => Printed;

/** A pass or group of a running figure, edits included. */
export function passCode(figure: Figure, key: string): CodeSource {
  return (converter, api) => converter.print(figure.text("steps", key), api);
}

/** Only the two GL dialects can print a frame's clears. */
export function frameCode(figure: Figure): CodeSource {
  return (converter, api) => converter.print(figure.text("steps", ""), api === "webgl" ? api : "gl");
}

export function showList(list: HTMLElement, items: string[]): void {
  list.replaceChildren(...items.map((item) => element("li", {}, item)));
}

export class CodeBox {
  readonly root: HTMLElement;
  readonly #choice = element("select", { name: "api", onchange: () => setReadersApi(this.#choice.value) });
  readonly #code = element("code");
  readonly #listing = element("pre", { tabIndex: 0, hidden: true }, this.#code);
  readonly #copy = element("button", { disabled: true }, "Copy code");
  readonly #problem = element("p.message.notice", { role: "alert" });
  readonly #warnings = element("ul.remarks.quiet");
  readonly #label = element("span");
  #source?: CodeSource;

  constructor(label = "In") {
    this.label = label;
    this.#copy.onclick = () => void copyText(this.#copy, this.#code.textContent ?? "");
    const bar = element("div.bar", {}, element("label", {}, this.#label, this.#choice), this.#copy);
    this.root = element("div.code-box", {}, bar, this.#problem, this.#listing, this.#warnings);
    onReadersApi(() => this.#source && void this.show(this.#source));
  }

  set label(text: string) {
    setText(this.#label, text);
  }

  /** The first call downloads the converter. */
  async show(source: CodeSource): Promise<void> {
    this.#source = source;
    const converter = await loadConverter().catch((error: Error) => setText(this.#problem, error.message));
    if (!converter || source !== this.#source) return;
    const { dialects } = converter;
    if (this.#choice.length === 0)
      this.#choice.append(...dialects.map(({ name, title }) => element("option", { value: name }, title)));
    const api = (dialects.find(({ name }) => name === readersApi()) ?? dialects[0]).name;
    if (this.#choice.value !== api) this.#choice.value = api;

    const { code, warnings, refusal } = source(converter, api);
    if (code !== this.#code.textContent) showList(this.#warnings, warnings);
    setText(this.#code, code);
    setText(this.#problem, refusal);
    this.#listing.hidden = this.#copy.disabled = !code;
  }
}
