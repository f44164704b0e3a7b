// A foundation's page: its toys, and its states in the reader's API.
import { element } from "../figure/dom.ts";
import { showStates } from "../lesson/states.ts";
import { mountToy } from "../rule/mount.ts";
import { Rule } from "../rule/rule.ts";

const toys = document.querySelectorAll<HTMLElement>(".toy");
try {
  const response = await fetch(new URL("stencil-rule.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const rule = new Rule(await WebAssembly.compile(await response.arrayBuffer()));
  for (const toy of toys) mountToy(rule, toy);
} catch (error) {
  const text = `This figure did not load (${(error as Error).message}). Check the connection, then reload the page.`;
  for (const toy of toys) toy.append(element("p.notice", { role: "alert" }, text));
}
void showStates();
