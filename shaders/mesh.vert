#version 300 es
#include "vertex.glsl"

out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_color;

void main() {
    vec4 world = world_position();
    v_position = world.xyz;
    v_normal = world_normal();
    v_uv = a_uv;
    v_color = u_color * a_color;
    gl_Position = project(world);
}
