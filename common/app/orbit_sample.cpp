#include "app/orbit_sample.hpp"

#include <cmath>

namespace lab {

OrbitSample::OrbitSample(const Orbit& orbit)
    : orbit_(orbit),
      yaw_(this, "yaw", "Camera yaw", {orbit.yaw, -180, 180}, tucked_away),
      pitch_(this, "pitch", "Camera pitch", {orbit.pitch, orbit.lowest_pitch, 89}, tucked_away),
      distance_(this, "distance", "Camera distance", {orbit.distance, orbit.nearest, orbit.farthest},
                tucked_away) {}

void OrbitSample::turn(vec2 degrees) {
    yaw_.assign(std::remainder(yaw_ + degrees.x, 360.0f));
    pitch_.assign(pitch_ + degrees.y);
}

void OrbitSample::on_drag(const Pointer& pointer) {
    turn(-200.0f * pointer.moved);
}

void OrbitSample::on_zoom(float amount) {
    distance_.assign(distance_ * std::exp(-0.7f * amount));
}

void OrbitSample::on_walk(vec2 seconds) {
    turn(70.0f * seconds);
}

View OrbitSample::orbit_view(const Moment& moment) const {
    const vec3 eye = orbit_.target + vec3(rotation(yaw_, y_axis) * rotation(-pitch_, x_axis) *
                                          vec4(0, 0, distance_.value(), 0));
    mat4 projection = glm::perspective(glm::radians(orbit_.field_of_view), moment.aspect(), 0.25f, 200.0f);
    // A narrow picture takes in more, so that the subject's sides are not cut off.
    constexpr float composed_for = 1.45f;
    if (moment.aspect() < composed_for)
        projection = scaling({vec2(moment.aspect() / composed_for), 1}) * projection;
    return {glm::lookAt(eye, orbit_.target, y_axis), projection};
}

}  // namespace lab
