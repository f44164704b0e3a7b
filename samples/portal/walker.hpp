// The first-person camera, which portals carry along.
#pragma once

#include "app/parameters.hpp"
#include "gates.hpp"
#include "render/frame.hpp"

namespace lab {

class Walker {
public:
    explicit Walker(Parameters* owner);

    View view(const Moment& moment) const;
    void look(vec2 dragged);
    // In metres: x is to the right, y forward.
    void walk(vec2 step, const Gates& gates);

private:
    vec3 eye() const;
    void move_to(vec3 to, const Gates& gates);

    Number x_, z_, yaw_, pitch_;
};

}  // namespace lab
