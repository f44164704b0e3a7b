// The reader's own model, on a sample's page.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { eventually, pageTest, unfold, visit } from "./harness.ts";
import { assertAlike, nativePicture, screenshot } from "./native.ts";

const folder = mkdtempSync(join(tmpdir(), "stencil-"));
after(() => rmSync(folder, { recursive: true }));

function write(name: string, bytes: string | Uint8Array): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

// An open pyramid, and a sheet of two triangles.
const pyramid = "v 0 0 0\nv 2 0 0\nv 2 0 2\nv 0 0 2\nv 1 2 1\nf 2 1 5\nf 3 2 5\nf 4 3 5\n";
const bin = write(
  "my sheet.bin",
  new Uint8Array(new Float32Array([0, 0, 0, 2, 0, 0, 0, 1, 0, 2, 1, 1]).buffer),
);
const gltf = write(
  "sheet.gltf",
  JSON.stringify({
    asset: { version: "2.0" },
    buffers: [{ byteLength: 48, uri: "my%20sheet.bin" }],
    bufferViews: [{ buffer: 0, byteLength: 48 }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 4, type: "VEC3" }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, mode: 5 }] }],
  }),
);

pageTest("outline", "a model is chosen or dropped, and a bad one leaves it in place", {}, async (page) => {
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const query = "time=0&size=480x270&msaa=0";
  await visit(page, `outline/?${query}`);
  // On whole pixels, so that a screenshot is the drawing buffer.
  const box = "position: fixed; left: 0; top: 0; width: 480px !important; height: 270px !important";
  await page.addStyleTag({ content: `.stage { ${box} }` });
  const shows = (model?: string) => {
    const expected = nativePicture("outline", model ? `${query}&model=${encodeURIComponent(model)}` : query);
    return eventually(async () => assertAlike(await screenshot(page.locator("canvas").first()), expected));
  };
  const input = page.locator(".model input");

  await unfold(page, "Your own model");
  await page.getByRole("button", { name: "Choose a file" }).waitFor();
  assert.doesNotMatch(requests.join(), /model-(reader|worker)/);
  await input.setInputFiles([bin, gltf]);
  await page.getByText("sheet.gltf: 2 triangles").waitFor();
  await shows(gltf);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<b>pyramid</b>.OBJ"));
    return transfer;
  }, pyramid);
  await page.locator(".picture").first().dispatchEvent("drop", { dataTransfer });
  await page.getByText("<b>pyramid</b>.OBJ: 3 triangles").waitFor();

  await input.setInputFiles(gltf);
  await page.getByRole("alert").filter({ hasText: "my sheet.bin, which is missing" }).waitFor();
  await shows(write("pyramid.obj", pyramid));

  await page.getByRole("button", { name: "Remove it" }).click();
  await shows();
  assert.ok(requests.every((request) => request.startsWith("GET ")));
});
