// What holds for every page of the built site.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/generator/paths.ts";
import { assertAccessible } from "./axe.ts";
import { pageTest, phone } from "./harness.ts";

const pages = readdirSync(paths.site, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.replace(/index\.html$/, ""));
const htmlOf = (path: string) => readFileSync(join(paths.site, path, "index.html"), "utf8");

test("every link, anchor and picture on the site leads somewhere", () => {
  const broken = pages.flatMap((path) =>
    [...htmlOf(path).matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"/g)]
      .filter(([, address]) => {
        const { host, pathname, hash } = new URL(address, `http://site/root/${path}`);
        if (host !== "site") return false;
        const target = decodeURIComponent(pathname.slice("/root".length));
        if (!pathname.startsWith("/root/") || !existsSync(join(paths.site, target))) return true;
        // A hash with a value in it is read by a script.
        return /^#[^=]+$/.test(hash) && !htmlOf(target).includes(`id="${decodeURIComponent(hash.slice(1))}"`);
      })
      .map(([, address]) => `/${path}: ${address}`),
  );
  assert.deepEqual(broken, []);
});

// The dark colours come from the style sheets, so one page of each kind is enough for them.
const kindOf = (path: string) => `${htmlOf(path).match(/assets\/(?!stencil-)[\w-]+\.(css|js)/g)}`;
const firstOfItsKind = (path: string) => pages.find((other) => kindOf(other) === kindOf(path)) === path;

for (const path of pages) {
  pageTest(
    path.split("/")[0],
    `/${path} passes axe at 360 px${firstOfItsKind(path) ? ", and dark at 1000" : ""}`,
    phone,
    async (page) => {
      await page.goto(`./${path}`);
      // Contrast is axe's slow rule, and the lessons show the same code in the same colours.
      if (path.endsWith("/source/")) return assertAccessible(page, { contrast: false });
      await page.waitForLoadState("networkidle");
      await assertAccessible(page);
      if (!firstOfItsKind(path)) return;
      await page.setViewportSize({ width: 1000, height: 620 });
      await page.emulateMedia({ colorScheme: "dark" });
      await assertAccessible(page);
    },
  );
}
