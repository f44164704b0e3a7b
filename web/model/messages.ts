// What the page and the worker that reads a model say to each other.

export interface Request {
  model: File;
  /** The files that came with it. A browser gives their names, but not their folders. */
  others: File[];
}

/** As MeshData in common/geometry/mesh.hpp holds them. */
export interface Mesh {
  vertices: Uint8Array;
  indices: Uint8Array;
}

export type Reply = { progress: number } | { problem: string } | { mesh: Mesh };
