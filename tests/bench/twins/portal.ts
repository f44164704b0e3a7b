// Recursion by stencil, scissored to each opening, with an oblique near plane.
import * as THREE from "three";
import { corridor } from "./corridor.ts";
import { equals, invisible, screenCamera, type Twin } from "./scene.ts";

export const twin: Twin = (renderer, kit) => {
  const { scene, opening, levels, update } = corridor(renderer, kit, equals(0));
  const mark = kit.object(opening, { ...equals(0), ...invisible, stencilZPass: THREE.IncrementStencilOp });
  const always = { depthFunc: THREE.AlwaysDepth };
  const restore = kit.object(opening, {
    ...equals(0),
    ...always,
    colorWrite: false,
    stencilFunc: THREE.LessStencilFunc,
  });
  const sky = kit.object(kit.passes["blue/reset"].draws[0], { ...equals(0), ...always });
  sky.matrix.setPosition(0, 0, -0.9999997);
  const materials = [...kit.materials.values()];
  const drawAt = (level: number, what: THREE.Object3D, camera: THREE.Camera, box: THREE.Vector4) => {
    for (const material of materials) material.stencilRef = level;
    renderer.setScissor(box);
    renderer.render(what, camera);
  };
  renderer.autoClear = false;
  renderer.setScissorTest(true);
  return () => {
    update();
    renderer.setScissor(levels[0].box);
    renderer.clear();
    levels.forEach(({ camera, box }, level) => {
      if (level > 0) {
        drawAt(level - 1, mark, levels[level - 1].camera, box);
        drawAt(level, sky, screenCamera, box);
      }
      drawAt(level, scene, camera, box);
    });
    for (let level = levels.length - 2; level >= 0; level--)
      drawAt(level, restore, levels[level].camera, levels[level + 1].box);
  };
};
