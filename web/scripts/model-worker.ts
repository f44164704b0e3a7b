// Runs tools/model-reader on one model, off the page's thread. The files go no further than this.
import type { Reply, Request } from "../model/messages.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(file: File): ArrayBuffer };

const reply = (message: Reply, ...transfer: Transferable[]) => postMessage(message, { transfer });
const plain = (name: string) => name.normalize().toLowerCase();

async function read({ model, others }: Request): Promise<void> {
  const find = (path: string) =>
    path ? others.find(({ name }) => plain(name) === plain(path.replace(/.*[/\\]/, ""))) : model;
  let reportedAt = performance.now();
  const glue = await import(new URL("stencil-model-reader.js", import.meta.url).href);
  const reader = await glue.default({
    sizeOf: (path: string) => find(path)?.size ?? -1,
    bytesOf: (path: string) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(find(path) as File)),
    // Each report makes the page paint, which would slow the reading.
    onProgress: (progress: number) => {
      if (performance.now() - reportedAt < 400) return;
      reportedAt = performance.now();
      reply({ progress });
    },
    onProblem: (problem: string) => reply({ problem }),
    onMesh: (vertices: Uint8Array, indices: Uint8Array) =>
      reply({ mesh: { vertices, indices } }, vertices.buffer as ArrayBuffer, indices.buffer as ArrayBuffer),
  });
  reader._lab_read_model();
}

self.onmessage = ({ data }: MessageEvent<Request>) =>
  read(data).catch((error) => reply({ problem: `It could not be read (${error.message ?? error}).` }));
