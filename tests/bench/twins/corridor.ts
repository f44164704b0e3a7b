// What both portal twins need: the scene, and a camera and scissor box for each level.
import * as THREE from "three";
import { type Kit, matrix } from "./scene.ts";

export function corridor(renderer: THREE.WebGLRenderer, kit: Kit, options: THREE.MaterialParameters) {
  const { world } = kit.passes;
  const ball = ["ball", "blue/ball", "ball-beyond", "blue/ball-beyond"].flatMap(
    (key) => kit.passes[key] ?? [],
  );
  const balls = ball.filter(
    (pass, i) => ball.findIndex((other) => `${other.clipPlanes}` === `${pass.clipPlanes}`) === i,
  );
  renderer.localClippingEnabled = true;
  const parts = balls.flatMap((pass) => {
    const [x, y, z, d] = pass.clipPlanes[0];
    return kit.objects(pass, {
      ...options,
      clippingPlanes: [new THREE.Plane(new THREE.Vector3(x, y, z), d)],
    });
  });
  // The sample has culled each pass's draws, so all of them are gathered here for three.js to cull.
  const draws = Object.entries(kit.passes).flatMap(([key, pass]) =>
    key.endsWith("world") ? pass.draws : [],
  );
  const distinct = [...new Map(draws.map((draw) => [JSON.stringify(draw), draw])).values()];
  const scene = kit.scene(world, [...parts, ...distinct.map((draw) => kit.object(draw, options))]);
  scene.updateMatrixWorld(true);
  scene.matrixWorldAutoUpdate = false;

  const opening = kit.passes["blue/mark"].draws[0];
  const depth = Object.keys(kit.passes).filter((key) => key.endsWith("blue/mark")).length;
  const through = matrix(kit.passes["blue/world"].camera).invert().multiply(matrix(world.camera));
  const exit = new THREE.Plane(new THREE.Vector3(0, 0, -1), 0.004).applyMatrix4(
    through.clone().multiply(matrix(opening.model)),
  );
  const size = renderer.getSize(new THREE.Vector2());
  const levels = Array.from({ length: depth + 1 }, () => ({
    camera: kit.camera(world),
    box: new THREE.Vector4(0, 0, size.x, size.y),
  }));
  const [model, bounds, corner, plane] = [
    matrix(opening.model),
    new THREE.Box2(),
    new THREE.Vector3(),
    new THREE.Plane(),
  ];

  function update() {
    for (let level = 1; level <= depth; level++) {
      const [outer, { camera, box }] = [levels[level - 1], levels[level]];
      bounds.makeEmpty();
      for (const x of [-1, 1]) {
        for (const y of [-1, 1]) {
          corner.set(x, y, 0).applyMatrix4(model).project(outer.camera);
          bounds.expandByPoint(new THREE.Vector2(corner.x + 1, corner.y + 1).multiply(size).divideScalar(2));
        }
      }
      box.set(
        bounds.min.x - 1,
        bounds.min.y - 1,
        bounds.max.x - bounds.min.x + 2,
        bounds.max.y - bounds.min.y + 2,
      );
      camera.matrix
        .multiplyMatrices(through, outer.camera.matrixWorld)
        .decompose(camera.position, camera.quaternion, camera.scale);
      camera.updateMatrixWorld();

      const { normal, constant } = plane.copy(exit).applyMatrix4(camera.matrixWorldInverse);
      const p = camera.projectionMatrix.fromArray(world.projection).elements;
      const reach =
        Math.abs(normal.x) / p[0] + Math.abs(normal.y) / p[5] - normal.z + (constant * (1 + p[10])) / p[14];
      [p[2], p[6], p[10], p[14]] = [normal.x, normal.y, normal.z + reach / 2, constant].map(
        (value) => (2 * value) / reach,
      );
    }
  }
  return { scene, opening, levels, update, size };
}
