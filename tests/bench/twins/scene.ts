// The meshes, cameras and lights of one of our frames, as three.js objects.
import * as THREE from "three";

export interface DrawData {
  mesh: number;
  model: number[];
  color: number[];
  vertex: string;
  fragment: string;
}

export interface PassData {
  camera: number[];
  projection: number[];
  light: number[];
  lightColor: number[];
  sky: number[];
  ground: number[];
  clipPlanes: number[][];
  draws: DrawData[];
}

export interface SceneData {
  background: number[];
  passes: Record<string, PassData>;
  meshes: { positions: number[]; normals: number[]; colors: number[]; indices: number[] }[];
}

/** Sets a scene up, and returns the function that draws one frame of it. */
export type Twin = (renderer: THREE.WebGLRenderer, kit: Kit) => (seconds: number) => void;
export type Solid = THREE.Mesh<THREE.BufferGeometry, THREE.Material>;

export const srgb = (color: number[]) =>
  new THREE.Color().setRGB(color[0], color[1], color[2], THREE.SRGBColorSpace);
export const matrix = (numbers: number[]) => new THREE.Matrix4().fromArray(numbers);

export const writes = (stencilRef: number) => ({
  stencilWrite: true,
  stencilRef,
  stencilZPass: THREE.ReplaceStencilOp,
});
export const equals = (stencilRef: number) => ({
  stencilWrite: true,
  stencilRef,
  stencilFunc: THREE.EqualStencilFunc,
});
export const invisible = { colorWrite: false, depthWrite: false };

export class Kit {
  private readonly geometries = new Map<number, THREE.BufferGeometry>();
  /** Objects that look alike share one. */
  readonly materials = new Map<string, THREE.Material>();

  constructor(readonly data: SceneData) {}

  get passes() {
    return this.data.passes;
  }

  get background() {
    return srgb(this.data.background);
  }

  geometry(index: number) {
    const known = this.geometries.get(index);
    if (known) return known;
    const mesh = this.data.meshes[index];
    const geometry = new THREE.BufferGeometry().setIndex(mesh.indices);
    geometry.setAttribute("position", new THREE.Float32BufferAttribute(mesh.positions, 3));
    geometry.setAttribute("normal", new THREE.Float32BufferAttribute(mesh.normals, 3));
    if (mesh.colors.some((byte) => byte !== 255)) {
      const linear = mesh.colors.map((byte) => srgb([byte / 255, 0, 0]).r);
      geometry.setAttribute("color", new THREE.Float32BufferAttribute(linear, 3));
    }
    this.geometries.set(index, geometry);
    return geometry;
  }

  /** With the cheapest built-in material that has the same lighting model. */
  object(draw: DrawData, options: THREE.MaterialParameters = {}): Solid {
    const geometry = this.geometry(draw.mesh);
    const vertexColors = geometry.hasAttribute("color") && draw.fragment !== "solid.frag";
    const parameters = { color: srgb(draw.color), vertexColors, ...options };
    const key = JSON.stringify([draw.vertex, parameters]);
    const material =
      this.materials.get(key) ??
      (draw.fragment === "glossy.frag"
        ? new THREE.MeshPhongMaterial({ shininess: 48, ...parameters })
        : draw.vertex === "matte.vert"
          ? new THREE.MeshLambertMaterial(parameters)
          : new THREE.MeshBasicMaterial(parameters));
    this.materials.set(key, material);
    const object = new THREE.Mesh(geometry, material);
    object.matrixAutoUpdate = false;
    object.matrix.fromArray(draw.model);
    object.matrixWorldNeedsUpdate = true;
    return object;
  }

  objects(pass: PassData, options: THREE.MaterialParameters = {}) {
    return pass.draws.map((draw) => this.object(draw, options));
  }

  /** A scene with the pass's lights. */
  scene(pass: PassData, objects: THREE.Object3D[]) {
    const linear = (color: number[]) => new THREE.Color().fromArray(color);
    const light =
      pass.light[3] === 0
        ? new THREE.DirectionalLight(linear(pass.lightColor), Math.PI)
        : new THREE.PointLight(linear(pass.lightColor), Math.PI, 0, 0);
    light.position.fromArray(pass.light);
    return new THREE.Scene().add(
      new THREE.HemisphereLight(linear(pass.sky), linear(pass.ground), Math.PI),
      light,
      ...objects,
    );
  }

  camera(pass: PassData) {
    const camera = new THREE.PerspectiveCamera();
    matrix(pass.camera).invert().decompose(camera.position, camera.quaternion, camera.scale);
    camera.projectionMatrix.fromArray(pass.projection);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    camera.near = pass.projection[14] / (pass.projection[10] - 1);
    camera.far = pass.projection[14] / (pass.projection[10] + 1);
    camera.updateMatrixWorld();
    return camera;
  }
}

/** Under this camera, x and y from -1 to 1 fill the picture. */
export const screenCamera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);

/** Makes the twin's canvas, with what our samples have: a stencil buffer and 4x MSAA. */
export function start(twin: Twin, data: SceneData, width: number, height: number, antialias = true) {
  const renderer = new THREE.WebGLRenderer({ antialias, stencil: true });
  renderer.setSize(width, height, false);
  const kit = new Kit(data);
  renderer.setClearColor(kit.background);
  return { canvas: renderer.domElement, draw: twin(renderer, kit) };
}
