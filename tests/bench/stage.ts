// One Chromium, and a server for build/ that compresses as a static host would.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { paths } from "../../web/generator/paths.ts";
import { launchChromium } from "../browser/launch.ts";

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export const built = (...parts: string[]) => join(paths.root, "build", ...parts);

export async function openStage() {
  const compressed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    try {
      if (!compressed.has(path)) compressed.set(path, gzipSync(await readFile(built(path)), { level: 9 }));
      const headers = { "content-type": types[extname(path)] ?? "image/png", "content-encoding": "gzip" };
      // Isolation gives the page a finer clock.
      const isolated = {
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-embedder-policy": "require-corp",
      };
      response.writeHead(200, { ...headers, ...isolated }).end(compressed.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchChromium();
  return {
    browser,
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
