// The system's browsers, drawing in software so that every machine gets the same pixels.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";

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
  });
}

/** It has WebGL only with a display, such as xvfb-run's. */
export function launchFirefox(): Promise<Browser> {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    headless: false,
    firefoxUserPrefs: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
  });
}
