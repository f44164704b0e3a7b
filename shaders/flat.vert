#version 300 es
#include "vertex.glsl"

out vec4 v_color;

void main() {
    v_color = u_color * a_color;
    gl_Position = project(world_position());
}
