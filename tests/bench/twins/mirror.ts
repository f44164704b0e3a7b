// Two Reflectors at the picture's size, each of which also shows the other.
import * as THREE from "three";
import { Reflector } from "three/addons/objects/Reflector.js";
import { srgb, type Twin, writes } from "./scene.ts";
import { addShadows } from "./shadows.ts";

const shaderOf = (strength: number) => ({
  ...Reflector.ReflectorShader,
  fragmentShader: `uniform vec3 color; uniform sampler2D tDiffuse; varying vec4 vUv;
    void main() { gl_FragColor = linearToOutputTexel(mix(texture2DProj(tDiffuse, vUv), vec4(color, 1.0), ${strength.toFixed(3)})); }`,
});

export const twin: Twin = (renderer, kit) => {
  const { world, subject, floor, shadows } = kit.passes;
  const marked = kit.objects(floor, writes(1));
  for (const part of marked) part.renderOrder = 2;
  const scene = kit.scene(world, [...kit.objects(world), ...kit.objects(subject), ...marked]);
  scene.background = kit.background;
  const size = renderer.getSize(new THREE.Vector2());
  for (const [key, pass] of Object.entries(kit.passes)) {
    if (!/^[^/]+\/tint$/.test(key)) continue;
    const [{ mesh, model, color }] = pass.draws;
    const options = {
      textureWidth: size.x,
      textureHeight: size.y,
      color: srgb(color),
      shader: shaderOf(color[3]),
    };
    const mirror = new Reflector(kit.geometry(mesh), options);
    mirror.applyMatrix4(new THREE.Matrix4().fromArray(model));
    mirror.renderOrder = 1;
    // Eight bits a channel, as ours has, in place of its slower half floats.
    const target = Object.assign(mirror.getRenderTarget(), {
      stencilBuffer: true,
      resolveDepthBuffer: false,
      resolveStencilBuffer: false,
    });
    Object.assign(target.texture, { type: THREE.UnsignedByteType, colorSpace: THREE.SRGBColorSpace });
    scene.add(mirror);
  }
  const flatten = addShadows(scene, kit, shadows, [0, 1, 0, 0], 1);
  const camera = kit.camera(world);
  return () => {
    flatten();
    renderer.render(scene, camera);
  };
};
