#version 300 es
#include "vertex.glsl"

// With doorstep.frag, this is depth clamping, which ES 3.0 lacks. The near plane would cut a hole in an
// opening as the eye steps through it.
out vec2 v_z_and_w;

void main() {
    gl_Position = project(world_position());
    v_z_and_w = gl_Position.zw;
    gl_Position.z = gl_Position.w * 0.5 - 1e-7;  // clipped only at the eye itself
}
