// The impossible box: each face writes its own number, and each world is drawn only on that number.
#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "worlds.hpp"

namespace lab {
namespace {

class Box : public OrbitSample {
public:
    Box()
        : OrbitSample({.target = {0, -0.14f, 0},
                       .yaw = 40,
                       .pitch = 22,
                       .distance = 5.8,
                       .nearest = 3.5,
                       .lowest_pitch = -89}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);

        // The outside comes first, so that whatever is in front of a face keeps it from being marked.
        frame.pass("outside", "Draw the frame and the moons").draw(scenery_.outside(frame.time));

        // The whole box sways, worlds and all.
        frame.view.camera *= Scenery::sway(frame.time);
        int mark = 0;
        for (const World& world : scenery_.worlds()) draw_face(frame, world, ++mark);
    }

private:
    void draw_face(Frame& frame, const World& world, int mark) const {
        frame.begin_group(world.name, concat({"Face ", std::to_string(mark), ": ", world.name}));
        // A face that is turned away is culled, so it marks nothing, and no two faces mark the same pixel.
        frame
            .pass("mark", concat({"Mark the face with ", std::to_string(mark)}),
                  {.stencil = stencil::write(mark),
                   .depth = test_faces_ ? depth::read_only : depth::off,
                   .color_write = false})
            .draw({quad_, world.face, white, programs::solid});

        const Plane face = plane_of(world.face);
        if (height_above(face, frame.view.eye()) > 0) {
            const StencilState on_face = confine_ ? stencil::equal(mark) : stencil::off;
            // The box's far edges are in the depth buffer, and would cut through a world that is larger.
            frame
                .pass("sky", "Reset colour and depth",
                      {.stencil = on_face, .depth = reset_depth_ ? depth::overwrite : depth::off})
                .draw({world.sky, world.face, white, programs::backdrop});
            // The stencil knows nothing of depth: without the plane, a world could reach out of its face.
            frame.pass("world", concat({"Draw the ", world.name}), {.stencil = on_face})
                .lit_by(world.light)
                .clip(-face)
                .draw(world.at(frame.time));
        }
        frame.end_group();
    }

    Switch confine_{this, "confine", "Keep each world on its face", true};
    Switch test_faces_{this, "test_faces", "Depth-test the faces", true};
    Switch reset_depth_{this, "reset_depth", "Reset depth inside", true};

    Mesh quad_ = shapes::quad();
    Scenery scenery_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Box>();
}

}  // namespace lab
