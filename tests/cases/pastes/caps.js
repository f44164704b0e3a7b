import * as THREE from 'three';

const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true });
const layout = { side: 'left', transparent: isGlass() };

function addCaps(geometry, group) {
  const base = new THREE.MeshBasicMaterial();
  base.depthWrite = false;
  base.colorWrite = false;
  base.stencilWrite = true;

  const inner = base.clone();
  inner.side = THREE.BackSide;
  inner.stencilZPass = THREE.IncrementWrapStencilOp;
  group.add(new THREE.Mesh(geometry, inner));

  const cap = new THREE.Mesh(plane, new THREE.MeshStandardMaterial({
    color: 0xe91e63, transparent: true,
    stencilWrite: true, 'stencilFunc': THREE.NotEqualStencilFunc,
  }));
  cap.material.stencilRef = 5;
  cap.onAfterRender = (renderer) => { renderer.clearStencil(); };
}
