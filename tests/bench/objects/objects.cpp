// A thousand separate objects, each moving and each with its own colour, seen through a mask.
#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"

namespace lab {
namespace {

class Objects : public OrbitSample {
public:
    Objects() : OrbitSample({.distance = 28}) {}

    void draw(Frame& frame) const override {
        frame.set_background(palette::night);
        frame
            .pass("mask", "Mark a disc",
                  {.stencil = stencil::write(1), .depth = depth::off, .color_write = false})
            .draw({disc_}, programs::solid);
        Pass& pass = frame.pass("objects", "Draw the objects", {.stencil = stencil::equal(1)})
                         .seen_from(orbit_view(frame));
        for (int i = 0; i < 1000; ++i) {
            const vec3 cell = glm::ivec3(i % 10, i / 10 % 10, i / 100);
            pass.draw({cube_, placed(cell - 4.5f, vec3(0.25f), 30 * frame.time + i),
                       Color(0.3f + cell / 13.f, 1), programs::matte});
        }
    }

private:
    Mesh disc_ = shapes::disc(), cube_ = shapes::cube();
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Objects>();
}

}  // namespace lab
