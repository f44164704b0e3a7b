#version 300 es
#include "vertex.glsl"
#include "lighting.glsl"

uniform vec3 u_hatch;  // across the lines; its length is the number of lines in a unit
out vec3 v_color;
out float v_line;

void main() {
    vec4 world = world_position();
    v_color = diffuse(u_color.rgb, world_normal(), towards_light(world.xyz));
    v_line = dot(world.xyz, u_hatch);
    gl_Position = project(world);
}
