// Constructive solid geometry without building a mesh: the depth buffer holds one candidate surface, which
// convex shapes push back, and the stencil says where a shape contains it.

#include "app/orbit_sample.hpp"
#include "look/palette.hpp"
#include "workshop.hpp"

namespace lab {
namespace {

constexpr DepthState push_back{.compare = Compare::Greater};
constexpr DepthState behind_the_surface{.compare = Compare::Greater, .write = false};
constexpr DepthState on_the_surface{.compare = Compare::Equal, .write = false};

// Draws where the mark is, and takes it off again whatever the depth test says.
constexpr StencilState use_up_the_mark =
    stencil::both_faces({.compare = Compare::Equal, .ref = 1, .depth_fail = Op::Zero, .pass = Op::Zero});

// For the passes that draw no colour.
Draw unshaded(const Shape& shape) {
    return {shape.draw.mesh, shape.draw.model, white, programs::solid};
}

class Csg : public OrbitSample {
public:
    Csg() : OrbitSample({.target = {0, 1.4f, 0}, .yaw = 0, .pitch = 20, .distance = 9.3, .nearest = 7}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);
        frame.light.position = {-0.3f, 0.66f, 0.69f, 0};

        std::vector<Solid> solids;
        Pass& plinths = frame.pass("plinths", "Draw the plinths");
        const auto add = [&](Operation operation, float x, float size) {
            solids.push_back(
                workshop_.solid(operation, x * x_axis, size, static_cast<int>(cutters_), frame.time));
            plinths.draw(workshop_.plinth(x * x_axis, size));
        };
        if (show_ == Show::All) {
            // Each solid needs the depth buffer to itself, so they are painted from the far one to the near.
            const float eye = frame.view.eye().x;
            if (eye > -gap) add(Operation::Union, -3.3f, 0.7f);
            if (eye < gap) add(Operation::Intersection, 3.3f, 0.7f);
            add(Operation::Difference, 0, 1.15f);
            if (eye <= -gap) add(Operation::Union, -3.3f, 0.7f);
            if (eye >= gap) add(Operation::Intersection, 3.3f, 0.7f);
        } else {
            add(static_cast<Operation>(show_.index() - 1), 0, 1.2f);
        }

        for (const Solid& solid : solids) {
            frame.begin_group(solid.name, concat({"The ", solid.name}));
            if (solid.operation == Operation::Union) {
                draw_union(frame, solid);
            } else {
                draw_product(frame, solid);
            }
            frame.end_group();
        }
    }

private:
    enum class Show { All, Difference, Intersection, Union };
    static constexpr float gap = 2;  // the planes x = -gap and x = gap part the solids

    // The nearest surface of either shape: the depth test does that by itself.
    static void draw_union(Frame& frame, const Solid& solid) {
        Pass& pass = frame.pass("faces", "Draw both shapes");
        Rect area;
        for (const Shape& shape : solid.shapes) {
            area = enclosing(area, frame.view.pixels_under(shape.draw.mesh, shape.draw.model, frame.size));
            pass.draw(shape.draw);
        }
        pass.clear({.depth = 1.0f, .scissor = area});
    }

    // What is inside all the shapes, and outside all the cutters.
    void draw_product(Frame& frame, const Solid& solid) const {
        Rect area = frame.area();
        for (const Shape& shape : solid.shapes)
            area = intersection(area, frame.view.pixels_under(shape.draw.mesh, shape.draw.model, frame.size));

        // A ray is inside all the shapes from the last of their front faces on.
        Pass& enter = frame.pass("enter", "Find the farthest front face",
                                 {.depth = push_back, .color_write = false, .scissor = area});
        enter.clear({.depth = 0.0f, .stencil = 0, .scissor = area});
        for (const Shape& shape : solid.shapes) enter.draw(unshaded(shape));

        subtract(frame, solid.cutters, area);

        // The surface is real only if the ray has not yet left any of the shapes.
        Pass& count = frame.pass("count", "Count the back faces behind it",
                                 {.stencil = stencil::both_faces({.pass = Op::IncrementClamp}),
                                  .depth = behind_the_surface,
                                  .color_write = false,
                                  .cull = Cull::Front,
                                  .scissor = area});
        for (const Shape& shape : solid.shapes) count.draw(unshaded(shape));

        // Each piece of the surface came from one face, which finds it again by its depth.
        State shade{.stencil = trim_ ? stencil::equal(static_cast<int>(solid.shapes.size())) : stencil::off,
                    .depth = on_the_surface,
                    .scissor = area};
        Pass& faces = frame.pass("faces", "Shade the outer faces", shade);
        for (const Shape& shape : solid.shapes) faces.draw(shape.draw);
        if (solid.cutters.empty()) return;

        // The wall of a hole is the back of its cutter, seen from within.
        shade.cull = Cull::Front;
        Pass& walls = frame.pass("walls", "Shade the inner walls", shade);
        for (const Shape& cutter : solid.cutters)
            walls.draw({flip_normals_ ? cutter.from_inside : cutter.draw.mesh, cutter.draw.model,
                        cutter.draw.color});
    }

    // One cutter may push the surface into another that has had its turn. Going to and fro through the list,
    // once for each cutter, meets them in every order in which a ray can.
    void subtract(Frame& frame, const std::vector<Shape>& cutters, const Rect& area) const {
        const std::size_t count = cutters.size();
        const std::size_t sweeps = repeat_ || count == 0 ? count : 1;
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            const std::string number = std::to_string(sweep + 1);
            frame.begin_group("sweep-" + number, "Subtract, sweep " + number);
            for (std::size_t i = sweep == 0 ? 0 : 1; i < count; ++i) {
                const Shape& cutter = cutters[sweep % 2 == 0 ? i : count - 1 - i];
                frame
                    .pass(concat({"mark-", cutter.name}),
                          concat({"Mark where ", cutter.name, " starts in front"}),
                          {.stencil = stencil::write(1),
                           .depth = depth::read_only,
                           .color_write = false,
                           .scissor = area})
                    .draw(unshaded(cutter));
                frame
                    .pass(concat({"push-", cutter.name}),
                          concat({"Push the surface to the back of ", cutter.name}),
                          {.stencil = use_up_the_mark,
                           .depth = push_back,
                           .color_write = false,
                           .cull = Cull::Front,
                           .scissor = area})
                    .draw(unshaded(cutter));
            }
            frame.end_group();
        }
    }

    Choice<Show> show_{this, "show", "Show", {"all", "difference", "intersection", "union"}};
    Number cutters_{this, "cutters", "Subtracted shapes", {3, 1, 5, true}};
    Switch repeat_{this, "repeat", "Subtract in every order", true};
    Switch trim_{this, "trim", "Trim to the count", true};
    Switch flip_normals_{this, "flip_normals", "Flip the inner walls' normals", true};
    Workshop workshop_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Csg>();
}

}  // namespace lab
