// What every vertex shader is given. Set gl_Position through project(), which also serves the clip planes.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;

uniform mat4 u_model;
uniform mat4 u_to_clip;
uniform vec4 u_color;
uniform int u_first_instance;

// Two passes that draw the same mesh must agree on its depth, whatever their programs.
invariant gl_Position;

#ifdef CLIPPED
out vec4 v_unprojected;
#endif

int instance_id() {
    return u_first_instance + gl_InstanceID;
}

vec4 world_position() {
    return u_model * vec4(a_position, 1.0);
}

// The cofactor matrix keeps normals upright under uneven scaling, with no inverse.
vec3 world_normal() {
    vec3 x = u_model[0].xyz, y = u_model[1].xyz, z = u_model[2].xyz;
    return normalize(mat3(cross(y, z), cross(z, x), cross(x, y)) * a_normal);
}

vec4 project(vec4 world) {
#ifdef CLIPPED
    v_unprojected = world;
#endif
#ifdef PROBE
    gl_PointSize = 1.0;
#endif
    return u_to_clip * world;
}
