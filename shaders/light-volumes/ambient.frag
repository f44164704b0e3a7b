#version 300 es
precision highp float;
#include "lighting.glsl"

uniform sampler2D u_colors;
uniform sampler2D u_normals;
out vec4 frag_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz * 2.0 - 1.0;
    frag_color = vec4(diffuse(texelFetch(u_colors, pixel, 0).rgb, normal, u_light.xyz), 1.0);
}
