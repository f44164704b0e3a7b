// Runs in Chromium: draws with a piece of printed code, and reads back what that did.
// Each column holds one stencil value. The rows are two windings at three depths.
import * as THREE from "three";

const [width, height] = [256, 6];

// x, y and z of the corners of two triangles for each row.
const rows = Float32Array.from(
  Array.from({ length: height }, (_, row) => {
    const [bottom, top, z] = [row / 3 - 1, (row + 1) / 3 - 1, ((row % 3) - 1) / 2];
    const corners = [
      [-1, bottom],
      [1, bottom],
      [1, top],
      [-1, bottom],
      [1, top],
      [-1, top],
    ];
    return (row < 3 ? corners : corners.reverse()).flatMap(([x, y]) => [x, y, z]);
  }).flat(),
);

const canvas = Object.assign(document.createElement("canvas"), { width, height });
const renderer = new THREE.WebGLRenderer({ canvas, stencil: true, alpha: true });
renderer.autoClear = false;
const gl = renderer.getContext() as WebGL2RenderingContext;

const program = gl.createProgram();
for (const [type, source] of [
  [
    gl.VERTEX_SHADER,
    "in vec3 corner; uniform float relief; void main() { gl_Position = vec4(corner.xy, corner.z * relief, 1); }",
  ],
  [
    gl.FRAGMENT_SHADER,
    "uniform highp float red; out highp vec4 color; void main() { color = vec4(red, 0, 0, 1); }",
  ],
] as const) {
  const shader = gl.createShader(type) as WebGLShader;
  gl.shaderSource(shader, `#version 300 es\n${source}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
const corners = gl.createVertexArray();
gl.bindVertexArray(corners);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, rows, gl.STATIC_DRAW);
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);

function drawRows(red: number, relief: number): void {
  gl.useProgram(program);
  gl.bindVertexArray(corners);
  gl.uniform1f(gl.getUniformLocation(program, "red"), red / 255);
  gl.uniform1f(gl.getUniformLocation(program, "relief"), relief);
  gl.drawArrays(gl.TRIANGLES, 0, rows.length / 3);
}

// Reads the red channel, and then goes back to GL's initial state and a black picture.
function takeReds(): number[] {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  renderer.resetState();
  gl.clear(gl.COLOR_BUFFER_BIT);
  return [...pixels.filter((_, index) => index % 4 === 0)];
}

function run(dialect: string, code: string): number[] {
  takeReds();
  gl.clearBufferfv(gl.DEPTH, 0, [1]);
  gl.enable(gl.DEPTH_TEST);
  drawRows(0, 0);
  gl.enable(gl.SCISSOR_TEST);
  for (let value = 0; value < width; value++) {
    gl.scissor(value, 0, 1, height);
    gl.clearBufferiv(gl.STENCIL, 0, [value]);
  }
  takeReds();

  if (dialect === "webgl") {
    new Function("gl", code)(gl);
    drawRows(255, 1);
  } else {
    const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(rows, 3));
    const mesh = new THREE.Mesh(geometry, new Function("THREE", `${code} return material;`)(THREE));
    mesh.frustumCulled = false;
    renderer.render(mesh, new THREE.Camera());
  }
  const drawn = takeReds();

  gl.enable(gl.STENCIL_TEST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE);
  for (let bit = 1; bit < 256; bit *= 2) {
    gl.stencilFunc(gl.EQUAL, bit, bit);
    drawRows(bit, 0);
  }
  const values = takeReds();

  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.NOTEQUAL);
  drawRows(255, 0);
  const moved = takeReds();
  return values.flatMap((value, pixel) => [value, Number(drawn[pixel] > 0), Number(moved[pixel] > 0)]);
}

Object.assign(globalThis, { run });
