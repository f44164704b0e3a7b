// One of our planar-shadow passes, as ShadowMesh objects that wipe the receiver's mark.
import * as THREE from "three";
import { ShadowMesh } from "three/addons/objects/ShadowMesh.js";
import { type Kit, type PassData, srgb } from "./scene.ts";

/** Returns the function that flattens them, for each frame. */
export function addShadows(
  scene: THREE.Scene,
  kit: Kit,
  pass: PassData,
  [x, y, z, d]: number[],
  stencilRef: number,
) {
  const plane = new THREE.Plane(new THREE.Vector3(x, y, z), -d); // ShadowMesh negates the constant
  const light = new THREE.Vector4().fromArray(pass.light);
  const { color } = pass.draws[0];
  const shadows = kit.objects(pass).map((caster) => {
    caster.updateMatrixWorld();
    const shadow = new ShadowMesh(caster);
    shadow.material.setValues({
      color: srgb(color),
      opacity: color[3],
      depthTest: false,
      stencilRef,
      stencilZPass: THREE.ZeroStencilOp,
    });
    return shadow;
  });
  scene.add(...shadows);
  return () => {
    for (const shadow of shadows) shadow.update(plane, light);
  };
}
