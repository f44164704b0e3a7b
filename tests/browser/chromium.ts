// The system's Chromium, drawing in software so that every machine gets the same pixels.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export function launchChromium(): Promise<Browser> {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = (process.env.PATH ?? "").split(delimiter);
  const executablePath = names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
  if (!executablePath) throw new Error("The browser tests and the benchmark need chromium on PATH.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}
