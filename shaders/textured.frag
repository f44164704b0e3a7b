#version 300 es
precision highp float;
#include "lighting.glsl"

uniform sampler2D u_texture;
in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_color;
out vec4 frag_color;

void main() {
    vec4 color = v_color * texture(u_texture, v_uv);
    frag_color = vec4(diffuse(color.rgb, normalize(v_normal), towards_light(v_position)), color.a);
}
