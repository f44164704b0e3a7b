#include "geometry/view.hpp"

#include <algorithm>

namespace lab {

std::optional<float> Ray::distance_to(const Plane& plane) const {
    const float approach = glm::dot(vec3(plane), direction);
    if (approach == 0) return {};
    const float distance = -height_above(plane, origin) / approach;
    return distance >= 0 ? std::optional(distance) : std::nullopt;
}

std::optional<float> Ray::distance_to(const Mesh& mesh, const mat4& model) const {
    const mat4 to_mesh = glm::inverse(model);
    const vec3 from = transform_point(to_mesh, origin);
    const vec3 along = mat3(to_mesh) * direction;
    std::optional<float> nearest;
    for (std::size_t i = 0; i < mesh.data().triangle_count(); ++i) {
        const auto [a, b, c] = mesh.data().triangle(i);
        // Solves from + t * along = a + u * (b - a) + v * (c - a).
        const vec3 uvt = glm::inverse(mat3(b - a, c - a, -along)) * (from - a);
        const bool hit = uvt.x >= 0 && uvt.y >= 0 && uvt.x + uvt.y <= 1 && uvt.z >= 0;
        if (hit && (!nearest || uvt.z < *nearest)) nearest = uvt.z;
    }
    return nearest;
}

vec3 View::eye() const {
    return glm::inverse(camera)[3];
}

Ray View::ray_through(vec2 point) const {
    const mat4 to_world = glm::inverse(to_clip());
    const vec4 start = to_world * vec4(point, -1, 1);
    const vec4 later = to_world * vec4(point, 0.9f, 1);
    return {start / start.w, glm::normalize(vec3(later / later.w - start / start.w))};
}

View View::cropped(const Rect& box, ivec2 picture_size) const {
    const vec2 extent = vec2(box.width, box.height) / vec2(picture_size);
    const vec2 center = 2.0f * vec2(box.x, box.y) / vec2(picture_size) - 1.0f + extent;
    return {camera, scaling(vec3(1.0f / extent, 1)) * translation(vec3(-center, 0)) * projection};
}

bool View::may_see(const Mesh& mesh, const mat4& model) const {
    unsigned outside_all = 0b111111;  // a bit for each plane of the frustum
    for (const vec4& corner : mesh.bounds().corners(to_clip() * model)) {
        unsigned outside = 0;
        for (int axis = 0; axis < 3; ++axis) {
            outside = outside << 2 | (corner[axis] < -corner.w ? 1 : 0) | (corner[axis] > corner.w ? 2 : 0);
        }
        outside_all &= outside;
    }
    return outside_all == 0;
}

Rect View::pixels_under(const Mesh& mesh, const mat4& model, ivec2 picture_size) const {
    const auto corners = mesh.bounds().corners(to_clip() * model);
    vec2 low(1), high(-1);
    for (const vec4& corner : corners) {
        if (corner.w <= 0) continue;
        low = glm::min(low, vec2(corner) / corner.w);
        high = glm::max(high, vec2(corner) / corner.w);
        // A line from here to a corner behind the eye runs off the picture, towards where it crosses w = 0.
        for (const vec4& behind : corners) {
            if (behind.w > 0) continue;
            const vec2 heading = glm::mix(corner, behind, corner.w / (corner.w - behind.w));
            for (int axis = 0; axis < 2; ++axis) {
                if (heading[axis] <= 0) low[axis] = -1;
                if (heading[axis] >= 0) high[axis] = 1;
            }
        }
    }
    const auto to_pixels = [&](vec2 point) {
        return (glm::clamp(point, -1.f, 1.f) + 1.f) / 2.f * vec2(picture_size);
    };
    const ivec2 from = glm::floor(to_pixels(low));
    const ivec2 size = glm::max(ivec2(glm::ceil(to_pixels(high))) - from, 0);
    return {from.x, from.y, size.x, size.y};
}

}  // namespace lab
