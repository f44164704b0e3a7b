#version 300 es
precision highp float;

// Colours stencil values that were read out into a texture.
uniform sampler2D u_values;
uniform sampler2D u_palette;
out vec4 frag_color;

void main() {
    float value = texelFetch(u_values, ivec2(gl_FragCoord.xy), 0).r;
    frag_color = texelFetch(u_palette, ivec2(value * 255.0 + 0.5, 0), 0);
}
