// The converter's page: code on the left, and on the right the same in the reader's API and in words.
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { CodeBox, type CodeSource, showList } from "../converter/code-box.ts";
import { loadConverter } from "../converter/converter.ts";
import { afterTyping, Editor, inWords, remark } from "../editor/editor.ts";
import { openWith } from "../editor/files.ts";
import { recall, remember } from "../editor/storage.ts";
import { element, part, setText } from "../figure/dom.ts";

const example = `// Paste your own code over this: a few lines, or a whole file.
var countLayers = new DepthStencilState
{
    StencilEnable = true,
    StencilFunction = CompareFunction.Equal,
    ReferenceStencil = 1,
    StencilMask = 0x0F,
    StencilPass = StencilOperation.Increment,
};
`;

const page = part(document, ".converter");
const from = part<HTMLSelectElement>(page, ".from");
const error = part(page, ".error");
const box = new CodeBox("To");
part(page, ".result").prepend(box.root);

const convert: CodeSource = (converter, api) => {
  const result = converter.convert(editor.text, api, from.value);
  const failed = "error" in result;
  const problems = failed && editor.text.trim() ? [remark(result.error, "error")] : [];
  const notes = failed ? [] : result.notes.map((note) => remark(note, "info"));
  editor.mark([...problems, ...notes]);
  setText(error, problems.map(inWords).join("\n"));
  showList(part(page, ".notes"), notes.map(inWords));
  setText(part(page, ".words"), failed ? "" : result.words);
  // No code is better than the translation of what was there before.
  return failed ? { code: "", warnings: [], refusal: "" } : result;
};
const update = () => void box.show(convert);
const updateSoon = afterTyping(update);
const changed = () => {
  remember("code", editor.text);
  updateSoon();
};
const editor = new Editor(part(page, ".code-editor"), cpp, recall("code") || example, changed);

const open = (text: string) => {
  editor.replace(text);
  changed();
};
openWith(part(page, ".open"), open, (why) => setText(error, why));
from.onchange = update;
update();
// The box says so if the module does not load.
loadConverter().then(
  ({ dialects }) =>
    from.append(...dialects.map(({ name, title }) => element("option", { value: name }, title))),
  () => {},
);
