// Runs in the browser: times our modules and their three.js twins, frame by frame in turn.
import { type SceneData, start, type Twin } from "../twins/scene.ts";

const warmUp = 2;

type Bridge = Record<`_${string}`, (...values: number[]) => number> & {
  UTF8ToString(pointer: number): string;
  stringToUTF8(text: string, pointer: number, most: number): void;
};

function finisher(canvas: HTMLCanvasElement) {
  const gl = canvas.getContext("webgl2") as WebGL2RenderingContext;
  return () => {
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  };
}

async function load(sample: string, width: number, height: number) {
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { id: "canvas" }));
  const bridge: Bridge = await (await import(`/web/bin/stencil-${sample}.js`)).default({ canvas });
  const check = (answer: number) => {
    if (bridge.UTF8ToString(answer)) throw new Error(bridge.UTF8ToString(answer));
  };
  check(bridge._lab_start());
  Object.assign(canvas, { width, height }).remove();
  const text = bridge._malloc(4096);
  const figure = (query: string) => {
    const handle = bridge._lab_create();
    const set = (more: string) => {
      bridge.stringToUTF8([...new URLSearchParams(more)].flat().join("\n"), text, 4096);
      check(bridge._lab_set(handle, text));
    };
    set(`size=${width}x${height}&${query}&paused=off`);
    // The clock hardly moves, so the scene stays the twin's, but each frame is described afresh.
    const draw = () => {
      bridge._lab_advance(handle, 1e-6);
      check(bridge._lab_present(handle));
    };
    return { handle, set, draw };
  };
  return { bridge, canvas, figure, finish: finisher(canvas) };
}

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];
const pause = () => new Promise((resume) => setTimeout(resume));

/** For each job, the median time until it returned and until the GPU had finished it. */
async function interleave(jobs: { draw(): void; finish(): void }[], rounds = 21) {
  const times = jobs.map(() => ({ script: [] as number[], frame: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      await pause();
      const started = performance.now();
      job.draw();
      const returned = performance.now();
      job.finish();
      if (round < 0) continue;
      times[index].script.push(returned - started);
      times[index].frame.push(performance.now() - started);
    }
  }
  return times.map(({ script, frame }) => ({ script: median(script), frame: median(frame) }));
}

export interface Race {
  sample: string;
  query: string;
  twins: string[];
  width: number;
  height: number;
  scene: SceneData;
}

/** Ours comes first. */
export async function race({ sample, query, twins, width, height, scene }: Race) {
  const ours = await load(sample, width, height);
  const jobs = [{ canvas: ours.canvas, draw: ours.figure(query).draw, finish: ours.finish }];
  for (const name of twins) {
    const module: { twin: Twin; antialias?: boolean } = await import(`../twins/${name}.ts`);
    const { canvas, draw } = start(module.twin, scene, width, height, module.antialias);
    jobs.push({ canvas, draw: () => draw(performance.now() / 1e9), finish: finisher(canvas) });
  }
  const times = await interleave(jobs, width > 1280 ? 5 : undefined);
  return jobs.map((job, index) => {
    job.draw();
    return { ...times[index], picture: job.canvas.toDataURL() };
  });
}

/** The same four times as `measure-SAMPLE inspector`. */
export async function inspector({ sample, query }: { sample: string; query: string }) {
  const [width, height] = [1280, 720];
  const { bridge, figure, finish } = await load(sample, width, height);
  const [plain, stencil, picked] = [figure(query), figure(`${query}&view=stencil`), figure(query)];
  let turn = 0;
  const history = () => {
    turn++;
    picked.set(
      `explain=${Math.floor((width * (40 + turn)) / 100)},${Math.floor((height * (60 - turn)) / 100)}`,
    );
    bridge._lab_history(picked.handle);
  };
  const withLegend = () => {
    stencil.draw();
    bridge._lab_legend(stencil.handle);
  };
  const times = await interleave(
    [plain.draw, stencil.draw, history, withLegend].map((draw) => ({ draw, finish })),
  );

  const steps: number[] = [];
  for (let check = 0; check < 3; check++) {
    plain.set("reset=edits");
    for (let step = 0, more = 1; more; step++) {
      await pause();
      const started = performance.now();
      more = bridge._lab_continue_checking(plain.handle);
      plain.draw();
      finish();
      steps[step] = Math.min(steps[step] ?? Number.POSITIVE_INFINITY, performance.now() - started);
    }
  }
  const [frame, view, oneHistory, legend] = times.map((time) => time.frame);
  return [frame, view, oneHistory, Math.max(legend, ...steps)];
}

Object.assign(globalThis, { bench: { race, inspector } });
