#version 300 es
#include "vertex.glsl"

out vec4 v_color;

void main() {
    v_color = u_color * a_color;
    gl_Position = project(world_position());
    // Just short of the far plane, where rounding could clip it.
    gl_Position.z = gl_Position.w * 0.9999997;
}
