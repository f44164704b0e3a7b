#include "geometry/math.hpp"

#include <cmath>

namespace lab {

mat4 translation(vec3 offset) {
    mat4 result = identity;
    result[3] = vec4(offset, 1);
    return result;
}

mat4 rotation(float degrees, vec3 axis) {
    return glm::rotate(identity, glm::radians(degrees), axis);
}

mat4 scaling(vec3 factors) {
    return glm::scale(identity, factors);
}

mat4 scaling(float factor) {
    return scaling(vec3(factor));
}

mat4 placed(vec3 position, vec3 size, float yaw_degrees) {
    const vec2 turn = on_circle(yaw_degrees / 360);
    return {vec4(turn.x * size.x, 0, -turn.y * size.x, 0), vec4(0, size.y, 0, 0),
            vec4(turn.y * size.z, 0, turn.x * size.z, 0), vec4(position, 1)};
}

vec3 transform_point(const mat4& transform, vec3 point) {
    return transform * vec4(point, 1);
}

vec2 on_circle(float turns) {
    // Whole turns are dropped first, so that a loop's two ends meet exactly.
    const float angle = 2 * pi * (turns - std::floor(turns));
    return {std::cos(angle), std::sin(angle)};
}

}  // namespace lab
