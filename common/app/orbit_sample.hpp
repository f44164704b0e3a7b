// A sample whose camera circles a point.
#pragma once

#include "app/sample.hpp"

namespace lab {

struct Orbit {
    vec3 target{};
    double yaw = 25, pitch = 20;  // degrees
    double distance = 10, nearest = 4, farthest = 30;
    double lowest_pitch = 3;
    float field_of_view = 35;
};

class OrbitSample : public Sample {
public:
    void on_drag(const Pointer& pointer) override;
    void on_zoom(float amount) override;
    void on_walk(vec2 seconds) override;

    View orbit_view(const Moment& moment) const;

protected:
    explicit OrbitSample(const Orbit& orbit);

private:
    void turn(vec2 degrees);

    Orbit orbit_;
    Number yaw_, pitch_, distance_;
};

}  // namespace lab
