// A real X display, and a program's window on it.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { programPath } from "./support.ts";

export const [width, height] = [800, 600];

export async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "3", "-noreset", "-screen", "0", `${width}x${height}x24`], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [number] = await once(server.stdio[3] as Readable, "data");
  return { name: `:${`${number}`.trim()}`, stop: () => server.kill() };
}

export async function until(what: string, done: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + 90_000; !(await done()); await sleep(100)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
  }
}

export class Window {
  readonly program: ChildProcess;
  output = "";
  errors = "";
  private readonly env: NodeJS.ProcessEnv;

  constructor(display: string, name: string, options: string[]) {
    this.env = { ...process.env, DISPLAY: display, SDL_VIDEODRIVER: "x11" };
    this.program = spawn(programPath(name), options, { env: this.env });
    this.program.stdout?.on("data", (text) => (this.output += text));
    this.program.stderr?.on("data", (text) => (this.errors += text));
  }

  /** As xdotool takes it. */
  input(command: string) {
    return execFileSync("xdotool", command.split(" "), { env: this.env, encoding: "utf8" });
  }

  screenshot() {
    return PNG.sync.read(
      execFileSync("import", ["-silent", "-window", "root", "png24:-"], {
        env: this.env,
        maxBuffer: 1 << 26,
      }),
    );
  }

  colorAt(x: number, y: number) {
    const at = 4 * (y * width + x);
    return this.screenshot()
      .data.subarray(at, at + 3)
      .toString("hex");
  }

  async shown() {
    await until("the window is drawn", () => this.colorAt(width - 2, height - 2) !== "000000");
    this.input(`mousemove ${width - 2} ${height - 2} search --onlyvisible --name Stencil windowfocus --sync`);
    return this;
  }

  /** What the C key prints. Its answer also shows that all earlier input has been drawn. */
  async command() {
    this.output = "";
    this.input("key c");
    await until("it prints its command", () => this.output.endsWith("\n"));
    return this.output;
  }

  async expectCommand(pattern: RegExp) {
    await until(`its command matches ${pattern}`, async () => pattern.test(await this.command()));
  }

  /** The panel sees only one change of the mouse in a frame. */
  async click(x: number, y: number) {
    for (const step of [`mousemove ${x} ${y}`, "mousedown 1", "mouseup 1"]) {
      this.input(step);
      await this.command();
      await this.command();
    }
  }

  async rests() {
    // In the kernel's ticks of 10 ms.
    const processorTime = () =>
      Number(execFileSync("awk", ["{ print $14 + $15 }", `/proc/${this.program.pid}/stat`]));
    await until("it does no work", async () => {
      const before = processorTime();
      await sleep(600);
      return processorTime() - before <= 1;
    });
  }

  async close() {
    if (this.program.exitCode === null && this.program.kill()) await once(this.program, "exit");
    return this.program.exitCode;
  }
}
