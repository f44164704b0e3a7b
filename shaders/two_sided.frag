#version 300 es
precision highp float;
#include "lighting.glsl"

uniform vec3 u_eye;
in vec3 v_position;
in vec3 v_normal;
in vec4 v_color;
out vec4 frag_color;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    vec3 to_light = towards_light(v_position);
    vec3 to_eye = normalize(u_eye - v_position);
    frag_color = vec4(diffuse(v_color.rgb, normal, to_light) + highlight(normal, to_light, to_eye), v_color.a);
}
