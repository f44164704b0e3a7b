// Two torches: each beam marks the stencil, and the treasure is drawn only in their light.
#include <cmath>

#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "states.hpp"

namespace lab {
namespace {

class Torches : public OrbitSample {
public:
    Torches() : OrbitSample({.distance = 4.2, .nearest = 2.5}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);

        // With an empty view, x and y from -1 to 1 fill the picture.
        frame
            .pass("left", "Mark the left beam",
                  {.stencil = left_beam, .depth = depth::off, .color_write = false})
            .seen_from({})
            .draw(beam(frame, -1));
        frame
            .pass("right", "Mark the right beam",
                  {.stencil = right_beam, .depth = depth::off, .color_write = false})
            .seen_from({})
            .draw(beam(frame, 1));

        frame.pass("glow", "Fill the picture with light", {.stencil = glow, .depth = depth::off})
            .seen_from({})
            .draw({quad_, identity, palette::sand, programs::solid});
        frame.pass("treasure", "Draw the treasure", {.stencil = treasure})
            .draw({knot_, rotation(20 * frame.time, y_axis), palette::teal});
    }

private:
    Draw beam(const Moment& moment, float side) const {
        const vec3 centre(side * (0.3f + 0.15f * std::sin(moment.time)), 0, 0);
        const mat4 keep_round = scaling({1 / moment.aspect(), 1, 1});
        return {disc_, keep_round * translation(centre) * scaling(radius_), white, programs::solid};
    }

    Number radius_{this, "radius", "Radius of a beam", {0.8, 0.1, 1}};

    Mesh quad_ = shapes::quad(), disc_ = shapes::disc(), knot_ = shapes::knot();
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Torches>();
}

}  // namespace lab
