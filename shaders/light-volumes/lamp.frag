#version 300 es
precision highp float;

uniform sampler2D u_colors;
uniform sampler2D u_normals;
uniform highp sampler2D u_depths;
uniform mat4 u_to_world;  // from the pixel's x and y, and its depth
uniform vec3 u_eye;
uniform vec4 u_lamp;  // its position, and how far it reaches
uniform vec4 u_color;
out vec4 frag_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 unprojected = u_to_world * vec4(gl_FragCoord.xy, texelFetch(u_depths, pixel, 0).r, 1.0);
    vec3 position = unprojected.xyz / unprojected.w;
    vec3 normal = normalize(texelFetch(u_normals, pixel, 0).xyz * 2.0 - 1.0);
    vec3 color = texelFetch(u_colors, pixel, 0).rgb;

    // The light must be exactly 0 at its reach, or the volume's edge would show.
    vec3 offset = (u_lamp.xyz - position) / u_lamp.w;
    float fade = max(1.0 - dot(offset, offset), 0.0);
    vec3 to_lamp = normalize(offset);
    float facing = max(dot(normal, to_lamp), 0.0);
    float highlight = pow(max(dot(normal, normalize(to_lamp + normalize(u_eye - position))), 0.0), 40.0);
    frag_color = vec4(u_color.rgb * (1.4 * color + 0.35 * highlight) * facing * fade * fade, 0.0);
}
