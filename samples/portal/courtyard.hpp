// The place that the portals stand in, and the ball that rolls through them.
#pragma once

#include "gates.hpp"
#include "render/frame.hpp"

namespace lab {

struct BallPart {
    std::string_view key;
    Draw ball, shadow;
    Plane keep;
};

class Courtyard {
public:
    static constexpr Color sky_color = rgb(0x8ec9f0);

    Courtyard();

    // Roughly nearest first, and in pieces that can be culled.
    std::vector<Draw> scenery(const Gates& gates) const;
    // One part, or two while it is crossing.
    std::vector<BallPart> ball(const Gates& gates, float time) const;

private:
    Mesh frames_[2], thresholds_[2], ball_, ball_shadow_;
    std::vector<Draw> fixed_;
};

}  // namespace lab
