#version 300 es
#include "vertex.glsl"
#include "lighting.glsl"

// Both sides are lit, for a sheet has two.
out vec3 v_front;
out vec3 v_back;

vec3 light_on(vec3 position, vec3 normal) {
    vec3 to_lamp = u_light.xyz - position;
    // The light ends a little early, which hides the steps where a smooth shape's triangles turn away from it.
    float facing = clamp(dot(normal, normalize(to_lamp)) * 1.7 - 0.2, 0.0, 1.0);
    vec3 ambient = mix(u_ground_light, u_sky_light, normal.y * 0.5 + 0.5);
    return ambient + u_light_color * facing / (1.0 + 0.01 * dot(to_lamp, to_lamp));
}

void main() {
    vec4 world = world_position();
    vec3 color = u_color.rgb * a_color.rgb;
    v_front = color * light_on(world.xyz, world_normal());
    v_back = color * light_on(world.xyz, -world_normal());
    gl_Position = project(world);
}
