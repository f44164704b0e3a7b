// The playground: the reader's scene under the full inspector, redrawn as they type.
import { afterTyping, remark } from "../editor/editor.ts";
import { openWith, save } from "../editor/files.ts";
import { recall, remember } from "../editor/storage.ts";
import { followInAddress } from "../figure/address.ts";
import { copyText, part, setText } from "../figure/dom.ts";
import { mountFigure } from "../figure/mount.ts";
import { writeQuery } from "../figure/query.ts";
import { Desk } from "../playground/desk.ts";
import { fromFragment, toFragment } from "../playground/link.ts";
import { example, writeStarter } from "../playground/starter.ts";

// Browsers refuse addresses of more than about two million characters.
const longestFragment = 1_000_000;

const page = part(document, ".playground");
const presets = part<HTMLSelectElement>(page, ".presets");
const say = (text: string) => setText(part(page, ".status"), text);
const setFragment = (hash: string) =>
  history.replaceState(history.state, "", location.pathname + location.search + hash);
const preset = (name: string | null) =>
  name === "starter"
    ? writeStarter(example)
    : [...presets.options].find(({ value }) => value === name)?.dataset.scene;

// The figure's own link would leave the scene out, and a scene has no time to play.
for (const unwanted of [".copy-link", ".play"]) part(page, `.figure ${unwanted}`).remove();
part(page, ".parameters").closest("details")?.toggleAttribute("hidden");
const findings = part(page, ".findings").closest("details") as HTMLDetailsElement;
part(page, ".panel").prepend(Object.assign(findings, { open: true }));

const figure = mountFigure(part(page, ".figure"), "");
figure.keepsSize = document.documentElement.classList.contains("embed");
let fileName = "scene.toml";

function run(): void {
  const problem = figure.openDocument(desk.scene);
  const { title = "", notes = [] } = figure.describe();
  desk.mark(problem ? [remark(problem, "error")] : notes.map((note) => remark(note, "info")));
  page.classList.toggle("outdated", problem !== "");
  setText(part(page, ".scene-title"), title);
}

// The address holds the scene too, so that each tab keeps its own.
const putInAddress = afterTyping(async () => {
  const { scene } = desk;
  const fragment = await toFragment(scene);
  if (scene === desk.scene && fragment.length <= longestFragment) setFragment(fragment);
}, 700);

function keep(): void {
  say(
    remember("scene", desk.scene) ? "" : "This browser cannot keep the scene for later. Save it to a file.",
  );
  // Until the new fragment is ready, a reload must find the stored scene and not an old link.
  if (location.hash) setFragment("");
  putInAddress();
}

// Changes made in the inspector would hide what the new code does.
const runSoon = afterTyping(async () => {
  await figure.ready;
  figure.set(["reset", "edits"]);
  run();
});

const desk = new Desk(part(page, ".desk"), recall("scene") ?? writeStarter(example), () => {
  presets.value = "";
  keep();
  runSoon();
});

async function start(query = ""): Promise<void> {
  await figure.ready;
  run();
  figure.open(query);
  figure.draw();
}

function load(scene: string, name: string): void {
  fileName = name;
  desk.replace(scene);
  keep();
  void start();
}

// What was being worked on stays stored until the linked scene is changed, and Undo brings it back.
async function followAddress(): Promise<void> {
  const { search, hash } = location;
  const name = new URLSearchParams(search).get("preset");
  const linked = (await fromFragment(hash).catch((error: Error) => say(error.message))) ?? preset(name);
  if (linked !== undefined) desk.replace(linked);
  else if (name) say(`There is no example called "${name}".`);
  if (linked !== undefined && !hash) setFragment(await toFragment(desk.scene));
  await start(search);
}

presets.onchange = () => {
  const scene = preset(presets.value);
  if (scene !== undefined) load(scene, `${presets.value}.toml`);
};
openWith(part(page, ".open"), load, say);
part(page, ".save").onclick = () => save(desk.scene, fileName);
part(page, ".drop-edits button").onclick = () => void figure.set(["reset", "edits"]);
figure.on("change", () => {
  part(page, ".drop-edits").hidden = !figure.status.address.some(([name]) => name === "edit");
});
part(page, ".share").onclick = async () => {
  const [fragment] = await Promise.all([toFragment(desk.scene), figure.ready]);
  if (fragment.length > longestFragment) return say("This scene is too long for a link. Save it to a file.");
  await copyText(
    part(page, ".share"),
    new URL(`?${writeQuery(figure.options())}${fragment}`, location.href).href,
  );
};
addEventListener("hashchange", () => location.hash.startsWith("#scene=") && void followAddress());
void followAddress().then(() => followInAddress(figure));
