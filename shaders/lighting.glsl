// One light, plus ambient light from the sky and the ground.

uniform vec4 u_light;  // w = 0: a direction
uniform vec3 u_light_color;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;

vec3 towards_light(vec3 position) {
    return normalize(u_light.xyz - position * u_light.w);
}

// Light adds up linearly, and the square root stands in for the sRGB curve.
vec3 diffuse(vec3 color, vec3 normal, vec3 to_light) {
    vec3 ambient = mix(u_ground_light, u_sky_light, normal.y * 0.5 + 0.5);
    return color * sqrt(ambient + u_light_color * max(dot(normal, to_light), 0.0));
}

// A Blinn highlight, with Schlick's cheap stand-in for a power of 48.
vec3 highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
    float facing = max(dot(normal, normalize(to_light + to_eye)), 0.0);
    return u_light_color * (0.45 * facing * facing / (48.0 - 47.0 * facing));
}
