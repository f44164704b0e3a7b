#include "app/handles.hpp"

namespace lab {

bool is_on_handle(const Pointer& pointer, const View& view, vec3 handle) {
    const vec4 clip = view.to_clip() * vec4(handle, 1);
    const float distance = glm::length((vec2(clip) / clip.w - pointer.at) * vec2(pointer.aspect(), 1));
    return clip.w > 0 && distance < (pointer.touch ? 0.25f : 0.12f);
}

vec3 dragged_across(const Pointer& pointer, const View& view, vec3 handle) {
    const Ray ray = view.ray_through(pointer.at);
    const auto distance = ray.distance_to(plane_through(handle, view.ray_through({0, 0}).direction));
    return distance ? ray.at(*distance) : handle;
}

float dragged_along(const Pointer& pointer, const View& view, vec3 handle, vec3 axis) {
    // To the point of the axis that is nearest to the pointer's ray. Seen end on, there is none.
    const Ray ray = view.ray_through(pointer.at);
    const vec3 across = axis - glm::dot(axis, ray.direction) * ray.direction;
    const float squared = glm::dot(across, across);
    return squared > 0.01f ? glm::dot(ray.origin - handle, across) / squared : 0;
}

}  // namespace lab
