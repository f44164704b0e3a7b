#version 300 es
precision highp float;

in vec3 v_color;
in float v_line;
out vec4 frag_color;

void main() {
    // With no hatching this is 0 everywhere, which is midway between two lines.
    float from_line = abs(fract(v_line) - 0.5);
    float ink = clamp((0.09 - from_line) / (fwidth(v_line) + 1e-6) + 0.5, 0.0, 1.0);
    frag_color = vec4(v_color * (1.0 - 0.3 * ink), 1.0);
}
