#version 300 es
precision highp float;

in vec3 v_front;
in vec3 v_back;
out vec4 frag_color;

void main() {
    frag_color = vec4(gl_FrontFacing ? v_front : v_back, 1.0);
}
