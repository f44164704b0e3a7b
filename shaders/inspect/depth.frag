#version 300 es
precision highp float;

// Near is light and far is dark.
uniform highp sampler2D u_depth;
uniform mat4 u_projection;
uniform float u_middle_distance;  // shown as mid grey
out vec4 frag_color;

void main() {
    float depth = texelFetch(u_depth, ivec2(gl_FragCoord.xy), 0).r;
    float grey = 1.0 - 0.9 * depth;
    if (u_projection[2][3] != 0.0) {
        // Under perspective nearly every stored depth is close to 1, so show the distance.
        float ratio = u_projection[3][2] / (2.0 * depth - 1.0 + u_projection[2][2]) / u_middle_distance;
        grey = 0.1 + 0.9 / (1.0 + ratio * ratio * ratio * ratio);
    }
    frag_color = vec4(vec3(depth < 1.0 ? grey : 0.0), 1.0);
}
