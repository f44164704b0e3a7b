// Runs in the browser: a chosen OBJ file, to its first frame with its edges, the three.js way.
import * as THREE from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true });
renderer.setSize(1280, 720, false);
const input = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" }));

input.onchange = async () => {
  const model = new OBJLoader().parse((await input.files?.[0].text()) ?? "");
  const scene = new THREE.Scene().add(new THREE.HemisphereLight(), new THREE.DirectionalLight(), model);
  for (const { geometry } of model.children as THREE.Mesh[])
    scene.add(new THREE.LineSegments(new THREE.EdgesGeometry(geometry)));
  const camera = new THREE.PerspectiveCamera(35, 1280 / 720);
  camera.position.z = 4.5;
  renderer.render(scene, camera);
  document.body.append(renderer.domElement, `${renderer.info.render.triangles} triangles`);
};
