import * as THREE from "three";
import { equals, invisible, screenCamera, type Twin, writes } from "./scene.ts";

export const twin: Twin = (renderer, kit) => {
  const { mask, outside, sky, inside, rim } = kit.passes;
  const flat = { depthTest: false, depthWrite: false };
  const [lens] = kit.objects(mask, { ...writes(1), ...invisible, ...flat });
  lens.renderOrder = -1;
  const before = new THREE.Scene().add(lens, ...kit.objects(sky, { ...equals(1), ...flat }));
  const day = kit.scene(outside, kit.objects(outside, equals(0)));
  const night = kit.scene(inside, kit.objects(inside, equals(1)));
  const after = new THREE.Scene().add(...kit.objects(rim, { ...equals(0), ...flat }));
  const camera = kit.camera(outside);
  renderer.autoClear = false;
  return () => {
    renderer.clear();
    renderer.render(before, screenCamera);
    renderer.render(day, camera);
    renderer.render(night, camera);
    renderer.render(after, screenCamera);
  };
};
