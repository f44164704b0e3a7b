#version 300 es
precision highp float;

uniform sampler2D u_texture;
uniform float u_least_alpha;
in vec2 v_uv;
in vec4 v_color;
out vec4 frag_color;

void main() {
    // A transparent fragment still writes the stencil. Only a discarded one does not.
    if (texture(u_texture, v_uv).a < u_least_alpha) discard;
    frag_color = v_color;
}
