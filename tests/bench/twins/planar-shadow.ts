// ShadowMesh cannot cut off what is under the floor, so this twin has less to do than the sample.
import { type Twin, writes } from "./scene.ts";
import { addShadows } from "./shadows.ts";

export const twin: Twin = (renderer, kit) => {
  const { objects } = kit.passes;
  const scene = kit.scene(objects, kit.objects(objects));
  const updates = ["floor", "wall"].map((name, index) => {
    const [receiver] = kit.objects(kit.passes[name], writes(index + 1));
    receiver.renderOrder = 1;
    scene.add(receiver);
    const pass = kit.passes[`${name}-shadow`];
    return addShadows(scene, kit, pass, pass.clipPlanes[0], index + 1);
  });
  const camera = kit.camera(objects);
  return () => {
    for (const update of updates) update();
    renderer.render(scene, camera);
  };
};
