import * as THREE from "three";
import { equals, invisible, screenCamera, type Twin, writes } from "./scene.ts";

export const twin: Twin = (renderer, kit) => {
  const { mask, objects } = kit.passes;
  const [disc] = kit.objects(mask, { ...writes(1), ...invisible, depthTest: false });
  const cubes = kit.objects(objects, equals(1));
  for (const cube of cubes) {
    cube.matrix.decompose(cube.position, cube.quaternion, cube.scale);
    cube.matrixAutoUpdate = true;
    cube.frustumCulled = false;
  }
  const scene = kit.scene(objects, cubes);
  const camera = kit.camera(objects);
  renderer.autoClear = renderer.sortObjects = false;
  return (seconds) => {
    for (let i = 0; i < cubes.length; i++)
      cubes[i].rotation.set(0, THREE.MathUtils.degToRad(30 * seconds + i), 0);
    renderer.clear();
    renderer.render(disc, screenCamera);
    renderer.render(scene, camera);
  };
};
