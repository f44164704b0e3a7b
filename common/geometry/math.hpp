// The parts of GLM that the project uses, and shorthand for placing things.
#pragma once

#include <numbers>

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

namespace lab {

using glm::ivec2;
using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr mat4 identity{1.0f};
inline constexpr vec3 x_axis{1, 0, 0};
inline constexpr vec3 y_axis{0, 1, 0};
inline constexpr vec3 z_axis{0, 0, 1};

// sRGB, with straight alpha.
using Color = vec4;

constexpr Color rgb(unsigned hex, float alpha = 1) {
    return {(hex >> 16 & 0xFF) / 255.0f, (hex >> 8 & 0xFF) / 255.0f, (hex & 0xFF) / 255.0f, alpha};
}

constexpr Color with_alpha(const Color& color, float alpha) {
    return {color.r, color.g, color.b, alpha};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);

mat4 translation(vec3 offset);
mat4 rotation(float degrees, vec3 axis);
mat4 scaling(vec3 factors);
mat4 scaling(float factor);
// Scales, then turns about the vertical, then moves.
mat4 placed(vec3 position, vec3 size = vec3(1), float yaw_degrees = 0);

// For affine transforms.
vec3 transform_point(const mat4& transform, vec3 point);

// The point on the unit circle, counter-clockwise from +x. A whole turn is 1.
vec2 on_circle(float turns);

}  // namespace lab
