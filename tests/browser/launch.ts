// The system's browsers, drawing in software so that every machine gets the same pixels.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

function onPath(...names: string[]): string {
  const places = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests and the benchmark need ${names[0]} on PATH.`);
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    env: { ...process.env, LC_ALL: "C.UTF-8" }, // in a bare locale a download loses any name that is not ASCII
  });
}

/** Playwright drives only its own build of Firefox. This one has WebGL only on a display. */
export function launchFirefox(display: string) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    headless: false,
    env: { ...process.env, DISPLAY: display },
    extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
}
