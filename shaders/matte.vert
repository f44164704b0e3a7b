#version 300 es
#include "vertex.glsl"
#include "lighting.glsl"

out vec4 v_color;

void main() {
    vec4 world = world_position();
    vec4 color = u_color * a_color;
    v_color = vec4(diffuse(color.rgb, world_normal(), towards_light(world.xyz)), color.a);
    gl_Position = project(world);
}
