#version 300 es
#include "vertex.glsl"

uniform vec3 u_lamp;
uniform vec3 u_lamp_in_mesh;

void main() {
    // All three corners carry the plane of their triangle, so they cannot disagree about which way it faces.
    bool faces_lamp = dot(a_normal, u_lamp_in_mesh) + a_uv.x > 0.0;
    vec3 position = world_position().xyz;
    vec3 away = normalize(position - u_lamp);
    // The near cap starts a hair behind the lit surface, so that the two cannot fight for depth. With w = 0
    // the far cap is infinitely far away.
    gl_Position = project(faces_lamp ? vec4(position + 0.004 * away, 1.0) : vec4(away, 0.0));
}
