// The scene that the two boxes stand for. Nothing else is kept: the boxes are read back out of the scene.

export type Boxes = [mask: string, content: string];

const frame = [
  `title = "My mask and its content"
background = "#11141f"

[camera]
eye = [0, 0, 4]

[[pass]]
name = "Mask"
state = `,
  `
shape = "disc"
scale = 0.55
position = [-0.4, 0.25, 1.5]
color = "#8088a0"

[[pass]]
name = "Content"
state = `,
  `
shape = "torus"
scale = 1.2
rotation = [-35, 20, 0]
color = "#e69f00"
`,
];

export const example: Boxes = [
  `// Paste your own code over this example.
Shader "Mask" {
  SubShader {
    Tags { "Queue" = "Transparent" }
    Stencil { Ref 1 Pass Replace }
    ColorMask 0
    ZWrite Off
    Pass { }
  }
}`,
  `// Nothing shows. The inspector says why.
Shader "Content" {
  SubShader {
    Tags { "Queue" = "Geometry" }
    Stencil { Ref 1 Comp Equal }
    Pass { }
  }
}`,
];

// Code stays as it is unless a literal string cannot hold it. Either way its lines are the scene's.
function quote(code: string): string {
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  if (!/'''|(?![\n\t])\p{Cc}/u.test(code)) return `'''\n${code}\n'''`;
  return `"""\n${code.replace(/["\\]|(?![\n\t])\p{Cc}/gu, escaped)}\n"""`;
}

function unquote(quoted: string): string {
  const code = quoted.slice(4, -4);
  if (quoted.startsWith("'")) return code;
  return code.replace(/\\u([0-9a-f]{4})/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

export function writeStarter([mask, content]: Boxes): string {
  return frame[0] + quote(mask) + frame[1] + quote(content) + frame[2];
}

/** Undefined for a scene that the boxes did not write. */
export function readStarter(scene: string): Boxes | undefined {
  const inner = scene.slice(frame[0].length, -frame[2].length);
  const middle = inner.indexOf(frame[1]);
  const boxes: Boxes = [unquote(inner.slice(0, middle)), unquote(inner.slice(middle + frame[1].length))];
  return writeStarter(boxes) === scene ? boxes : undefined;
}

/** Which box a line of the scene comes from, and its line there. */
export function placeInBoxes([mask]: Boxes, line: number): [box: number, line: number] {
  const lines = (text: string) => text.split("\n").length;
  const beforeContent = lines(frame[0] + quote(mask) + frame[1]);
  return line > beforeContent ? [1, line - beforeContent] : [0, line - lines(frame[0])];
}
