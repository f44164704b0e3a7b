// ShadowMesh cannot cut off what is under the floor, so this twin has less to do than the sample.
import * as THREE from "three";
import { ShadowMesh } from "three/addons/objects/ShadowMesh.js";
import { type Twin, writes } from "./scene.ts";

export const twin: Twin = (renderer, kit) => {
  const { objects } = kit.passes;
  const scene = kit.scene(objects, kit.objects(objects));
  const light = new THREE.Vector4().fromArray(objects.light);
  const shadows = ["floor", "wall"].flatMap((name, index) => {
    const [receiver] = kit.objects(kit.passes[name], writes(index + 1));
    receiver.renderOrder = 1;
    scene.add(receiver);
    const pass = kit.passes[`${name}-shadow`];
    const [x, y, z, d] = pass.clipPlanes[0];
    const plane = new THREE.Plane(new THREE.Vector3(x, y, z), -d); // ShadowMesh negates the constant
    return kit.objects(pass).map((caster) => {
      caster.updateMatrixWorld(true);
      const shadow = new ShadowMesh(caster);
      const opacity = pass.draws[0].color[3];
      shadow.material.setValues({
        opacity,
        depthTest: false,
        stencilRef: index + 1,
        stencilZPass: THREE.ZeroStencilOp,
      });
      scene.add(shadow);
      return { shadow, plane };
    });
  });
  const camera = kit.camera(objects);
  return () => {
    for (const { shadow, plane } of shadows) shadow.update(plane, light);
    renderer.render(scene, camera);
  };
};
