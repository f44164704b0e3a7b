#include "geometry/planes.hpp"

namespace lab {

Plane plane_through(vec3 point, vec3 normal) {
    normal = glm::normalize(normal);
    return {normal, -glm::dot(normal, point)};
}

Plane plane_of(const mat4& placement) {
    return plane_through(placement[3], glm::cross(vec3(placement[0]), vec3(placement[1])));
}

float height_above(const Plane& plane, vec3 point) {
    return glm::dot(plane, vec4(point, 1));
}

mat4 shadow_matrix(const Plane& plane, vec4 light) {
    // shadow of v = (plane . light) v - (plane . v) light
    return mat4(glm::dot(plane, light)) - glm::outerProduct(light, plane);
}

mat4 reflection_matrix(const Plane& plane) {
    // image of v = v - 2 (plane . v) normal
    return identity - 2.0f * glm::outerProduct(vec4(vec3(plane), 0), plane);
}

std::optional<mat4> oblique_projection(const mat4& projection, const mat4& camera, const Plane& plane) {
    constexpr float least_distance = 0.01f;
    const Plane seen = plane * glm::inverse(camera);
    // The frustum's far corner that is highest above the plane. The tilted far plane goes through it.
    const vec4 corner{(glm::sign(seen.x) + projection[2][0]) / projection[0][0],
                      (glm::sign(seen.y) + projection[2][1]) / projection[1][1], -1,
                      (1 + projection[2][2]) / projection[3][2]};
    const float reach = glm::dot(seen, corner);
    if (seen.w > -least_distance || reach <= 0) return {};

    mat4 oblique = projection;
    for (int column = 0; column < 4; ++column) {
        oblique[column][2] = 2 * seen[column] / reach - projection[column][3];
    }
    return oblique;
}

}  // namespace lab
