// Points in the scene that the pointer can pick up.
#pragma once

#include "app/sample.hpp"

namespace lab {

bool is_on_handle(const Pointer& pointer, const View& view, vec3 handle);
// Where the handle goes if it follows the pointer across the picture, at its own distance from the eye.
vec3 dragged_across(const Pointer& pointer, const View& view, vec3 handle);
// How far it goes if it can only slide along the unit vector `axis`.
float dragged_along(const Pointer& pointer, const View& view, vec3 handle, vec3 axis);

}  // namespace lab
