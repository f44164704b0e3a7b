// A sample in a project of its own, with a shader of its own.
#include "app/sample.hpp"
#include "geometry/shapes.hpp"

namespace {

using namespace lab;

class Porthole : public Sample {
public:
    void draw(Frame& frame) const override {
        frame.set_background(black);
        frame
            .pass("mask", "Cut the porthole",
                  {.stencil = stencil::write(1), .depth = depth::off, .color_write = false})
            .draw({quad_, scaling(0.5f), white, programs::solid});
        frame.pass("sea", "Paint the sea", {.stencil = stencil::equal(1)})
            .draw({quad_, identity, white, {"flat.vert", "porthole/sea.frag"}});
    }

private:
    Mesh quad_ = shapes::quad();
};

}  // namespace

std::unique_ptr<Sample> lab::make_sample() {
    return std::make_unique<Porthole>();
}
