import * as THREE from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutlinePass } from "three/addons/postprocessing/OutlinePass.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import type { Twin } from "./scene.ts";

/** The composer's target is multisampled, so the canvas need not be. */
export const antialias = false;

export const twin: Twin = (renderer, kit) => {
  const { floor, others } = kit.passes;
  const selected = Object.entries(kit.passes).flatMap(([key, pass]) =>
    key.startsWith("mark-") ? kit.objects(pass) : [],
  );
  const scene = kit.scene(others, [...selected, ...kit.objects(others), ...kit.objects(floor)]);
  scene.background = kit.background;
  const camera = kit.camera(others);
  const size = renderer.getSize(new THREE.Vector2());
  const outline = new OutlinePass(size, scene, camera, selected);
  outline.visibleEdgeColor.set(0xffc845);
  outline.hiddenEdgeColor.set(0);
  outline.edgeThickness = 1.5; // it works at half size
  const target = new THREE.WebGLRenderTarget(size.x, size.y, { samples: 4, resolveDepthBuffer: false });
  const composer = new EffectComposer(renderer, target);
  for (const pass of [new RenderPass(scene, camera), outline, new OutputPass()]) composer.addPass(pass);
  return () => composer.render();
};
