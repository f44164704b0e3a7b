#version 300 es
precision highp float;

in vec2 v_z_and_w;
out vec4 frag_color;

void main() {
    gl_FragDepth = clamp(v_z_and_w.x / max(v_z_and_w.y, 1e-9) * 0.5 + 0.5, 0.0, 1.0);
    frag_color = vec4(1.0);
}
