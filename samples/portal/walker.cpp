#include "walker.hpp"

#include <cmath>

namespace lab {
namespace {

constexpr float eye_height = 1.6f;
constexpr float body_radius = 0.2f;

}  // namespace

Walker::Walker(Parameters* owner)
    : x_(owner, "x", "Camera x", {0.95, -12, 12}, tucked_away),
      z_(owner, "z", "Camera z", {1.25, -12, 12}, tucked_away),
      yaw_(owner, "yaw", "Camera yaw", {20, -180, 180}, tucked_away),
      pitch_(owner, "pitch", "Camera pitch", {-3, -80, 80}, tucked_away) {}

vec3 Walker::eye() const {
    return {x_, eye_height, z_};
}

View Walker::view(const Moment& moment) const {
    // Each level moves the eye further back, so a near far plane would end the recursion without a word.
    constexpr float far_plane = 10'000;
    return {rotation(-pitch_, x_axis) * rotation(-yaw_, y_axis) * translation(-eye()),
            glm::perspective(glm::radians(60.0f), moment.aspect(), 0.05f, far_plane)};
}

void Walker::look(vec2 dragged) {
    yaw_.assign(std::remainder(yaw_ + 80 * dragged.x, 360.0f));
    pitch_.assign(pitch_ - 80 * dragged.y);
}

void Walker::walk(vec2 step, const Gates& gates) {
    // In short strides, so that none jumps over a wall and each after a portal heads the new way.
    const int strides = 1 + static_cast<int>(std::min(glm::length(step), 50.0f) / body_radius);
    step /= static_cast<float>(strides);
    for (int i = 0; i < strides; ++i)
        move_to(eye() + mat3(rotation(yaw_, y_axis)) * vec3(step.x, 0, -step.y), gates);
}

void Walker::move_to(vec3 to, const Gates& gates) {
    for (const Gate& gate : gates) {
        const mat4 to_gate = glm::inverse(gate.entry);
        const vec3 before = transform_point(to_gate, eye());
        vec3 after = transform_point(to_gate, to);
        const auto touches = [](vec3 at) {
            return std::abs(at.x) < Gate::half_width + 0.45f && std::abs(at.z + 0.1f) < 0.45f;
        };
        if (!touches(after)) continue;
        if (before.z <= 0 || std::abs(after.x) > Gate::half_width - body_radius) {
            if (touches(before) && (before.z <= 0 || std::abs(before.x) > Gate::half_width - body_radius))
                break;
            return;  // it has bumped into the frame or the back
        }

        // Exactly in the opening's plane, the eye would see it edge on.
        constexpr float hair = 0.0005f;
        after.z = after.z > 0 ? std::max(after.z, hair) : std::min(after.z, -hair);
        to = transform_point(gate.entry, after);
        if (after.z > 0) break;
        const mat4 through = gate.to_exit();
        to = transform_point(through, to);
        yaw_.assign(std::remainder(yaw_ + glm::degrees(std::atan2(through[2].x, through[2].z)), 360.0f));
        break;
    }
    x_.assign(to.x);
    z_.assign(to.z);
}

}  // namespace lab
