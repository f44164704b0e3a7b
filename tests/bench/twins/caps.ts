// Clipping planes, and a stencil count of back and then front faces for each part and plane.
import * as THREE from "three";
import { invisible, type Solid, type Twin } from "./scene.ts";

const planeOf = ([x, y, z, d]: number[]) => new THREE.Plane(new THREE.Vector3(x, y, z), d);

function hatch(material: THREE.Material, across: THREE.Vector3) {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.across = { value: across };
    shader.vertexShader = `uniform vec3 across; varying float line;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      "$&\nline = dot((modelMatrix * vec4(position, 1.0)).xyz, across);",
    );
    shader.fragmentShader = `varying float line;\n${shader.fragmentShader}`.replace(
      "#include <colorspace_fragment>",
      "$&\ngl_FragColor.rgb *= 1.0 - 0.3 * clamp((0.09 - abs(fract(line) - 0.5)) / (fwidth(line) + 1e-6) + 0.5, 0.0, 1.0);",
    );
  };
}

export const twin: Twin = (renderer, kit) => {
  const { skins, handles } = kit.passes;
  const planes = skins.clipPlanes.map(planeOf);
  const scene = kit.scene(skins, [
    ...kit.objects(skins, { clippingPlanes: planes }),
    ...kit.objects(handles),
  ]);
  let order = 0;
  const inTurn = (object: Solid) => scene.add(Object.assign(object, { renderOrder: ++order }));

  planes.forEach((plane, axis) => {
    const counts = Object.keys(kit.passes).filter((key) => key.startsWith(`${"xyz"[axis]}/count-`));
    counts.forEach((key, index) => {
      for (const [side, stencilZPass] of [
        [THREE.BackSide, THREE.IncrementWrapStencilOp],
        [THREE.FrontSide, THREE.DecrementWrapStencilOp],
      ] as const) {
        const counting = {
          ...invisible,
          depthTest: false,
          stencilWrite: true,
          side,
          stencilZPass,
          clippingPlanes: [plane],
        };
        for (const draw of kit.passes[key].draws)
          if (kit.data.meshes[draw.mesh].indices.length > 0) inTurn(kit.object(draw, counting));
      }
      const [face] = kit.passes[key.replace("count-", "cap-")].draws;
      const inside = {
        stencilWrite: true,
        stencilFunc: THREE.NotEqualStencilFunc,
        stencilZPass: THREE.ZeroStencilOp,
      };
      const cap = kit.object(
        { ...face, vertex: "matte.vert" },
        { ...inside, depthFunc: THREE.AlwaysDepth, name: key },
      );
      hatch(
        cap.material,
        new THREE.Vector3().setComponent((axis + 1) % 3, 9).setComponent((axis + 2) % 3, index % 2 ? -9 : 9),
      );
      if (index === counts.length - 1) cap.onAfterRender = () => renderer.clearStencil();
      inTurn(cap);
    });
  });
  const camera = kit.camera(skins);
  renderer.localClippingEnabled = true;
  return () => renderer.render(scene, camera);
};
