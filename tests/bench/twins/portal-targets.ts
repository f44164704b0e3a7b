// Recursion by two render targets in turn, the deepest level first, each scissored to its opening.
import * as THREE from "three";
import { corridor } from "./corridor.ts";
import type { Twin } from "./scene.ts";

export const twin: Twin = (renderer, kit) => {
  const { scene, opening, levels, update, size } = corridor(renderer, kit, {});
  const targets = [0, 1].map(
    () =>
      new THREE.WebGLRenderTarget(size.x, size.y, {
        samples: 4,
        resolveDepthBuffer: false,
        colorSpace: THREE.SRGBColorSpace,
      }),
  );
  const picture = { value: targets[0].texture };
  const portal = kit.object(opening);
  portal.material = new THREE.ShaderMaterial({
    uniforms: { picture },
    fragmentShader: `uniform sampler2D picture;
      void main() { gl_FragColor = linearToOutputTexel(texelFetch(picture, ivec2(gl_FragCoord.xy), 0)); }`,
  });
  scene.add(portal).updateMatrixWorld(true);
  scene.background = kit.background;
  return () => {
    update();
    for (let level = levels.length - 1; level >= 0; level--) {
      const target = targets[level % 2];
      target.scissor.copy(levels[level].box).round();
      target.scissorTest = true;
      portal.visible = level < levels.length - 1;
      picture.value = targets[(level + 1) % 2].texture;
      renderer.setRenderTarget(level > 0 ? target : null);
      renderer.render(scene, levels[level].camera);
    }
  };
};
