#version 300 es
#include "vertex.glsl"

out vec4 v_color;

void main() {
    v_color = vec4(world_normal() * 0.5 + 0.5, 1.0);
    gl_Position = project(world_position());
}
