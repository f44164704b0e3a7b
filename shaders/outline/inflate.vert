#version 300 es
#include "vertex.glsl"

uniform float u_thickness;

void main() {
    gl_Position = project(world_position() + vec4(world_normal() * u_thickness, 0.0));
}
