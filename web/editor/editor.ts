// A CodeMirror editor that shows the C++ side's errors and notes where they belong.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Remark {
  text: string;
  severity: "error" | "info";
  /** From 1; 0 if the remark is about the text as a whole. */
  line: number;
  column: number;
}

/** Takes the place off the front of "line 3, column 7: ...". */
export function remark(message: string, severity: Remark["severity"]): Remark {
  const [place = "", line = 0, column = 0] = /^line (\d+), column (\d+): /.exec(message) ?? [];
  return { text: message.slice(place.length), severity, line: Number(line), column: Number(column) };
}

export function inWords({ text, line, column }: Remark): string {
  return line > 0 ? `Line ${line}, column ${column}: ${text}` : text;
}

export class Editor {
  readonly #view: EditorView;
  #replacing = false;

  /** `onType` hears of what the reader does, and not of `replace`. The place's `data-label` names it. */
  constructor(place: HTMLElement, language: StreamParser<unknown>, text: string, onType: () => void) {
    this.#view = new EditorView({
      parent: place,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        highlightSpecialChars(),
        EditorView.lineWrapping,
        StreamLanguage.define(language),
        syntaxHighlighting(classHighlighter),
        keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": place.dataset.label ?? "", tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && !this.#replacing && onType()),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** It can be undone. With `merge`, in one step with other replacements that follow quickly. */
  replace(text: string, merge = false): void {
    if (text === this.text) return;
    this.#replacing = true;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      annotations: merge ? [] : isolateHistory.of("full"),
    });
    this.#replacing = false;
  }

  undo(): void {
    undo(this.#view);
  }

  mark(remarks: Remark[]): void {
    const { state } = this.#view;
    const placed = remarks.filter(({ line }) => line > 0);
    const diagnostics = placed.map(({ text, severity, line, column }): Diagnostic => {
      const row = state.doc.line(Math.min(line, state.doc.lines));
      // Columns count characters, of which some take two of JavaScript's units.
      const from = row.from + [...row.text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
      return { from, to: state.wordAt(from)?.to ?? Math.min(from + 1, row.to), severity, message: text };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }
}

/** Runs `work` once the reader has stopped typing for a moment. */
export function afterTyping(work: () => void, milliseconds = 150): () => void {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(work, milliseconds);
  };
}
