// Portals: the stencil holds how many openings deep each pixel looks, and each level draws only on its own.
#include "app/sample.hpp"
#include "courtyard.hpp"
#include "geometry/shapes.hpp"
#include "walker.hpp"

namespace lab {
namespace {

constexpr Program doorstep_program{"portal/doorstep.vert", "portal/doorstep.frag"};
constexpr int deepest_without_culling = 8;

// One look at the courtyard, from the real eye or from one that portals have moved.
struct Level {
    int depth;  // also its value in the stencil
    View view;
    std::optional<Rect> scissor;
};

class Portals : public Sample {
public:
    void draw(Frame& frame) const override {
        frame.set_background(Courtyard::sky_color);
        draw_level(frame, {0, walker_.view(frame), {}});
    }

    Problem check() const override {
        if (culling_ || depth_ <= deepest_without_culling) return {};
        return "With culling=off the work doubles at every level, so depth can be at most 8.";
    }

    void on_drag(const Pointer& pointer) override { walker_.look(pointer.moved); }
    void on_zoom(float amount) override { walker_.walk({0, 2.5f * amount}, gates()); }
    void on_walk(vec2 seconds) override { walker_.walk(2.6f * seconds, gates()); }

private:
    Gates gates() const { return make_gates(turn_); }

    void draw_level(Frame& frame, const Level& level) const {
        const State here{.stencil = stencil::equal(level.depth), .scissor = level.scissor};
        const View narrowed = level.view.cropped(level.scissor.value_or(frame.area()), frame.size);
        const auto may_see = [&](const Draw& draw) {
            return !culling_ || narrowed.may_see(draw.mesh, draw.model);
        };

        // The ball is drawn at each portal that it is crossing, cut off at the opening.
        for (const BallPart& part : courtyard_.ball(gates(), frame.time)) {
            if (!may_see(part.ball)) continue;
            frame.pass(part.key, "Draw the ball", here)
                .seen_from(level.view)
                .clip(part.keep)
                .draw(part.ball)
                .draw(part.shadow);
        }
        Pass& world = frame.pass("world", "Draw the courtyard", here).seen_from(level.view);
        for (const Draw& draw : courtyard_.scenery(gates())) {
            if (may_see(draw)) world.draw(draw);
        }
        if (level.depth == depth_) return;

        std::vector<std::pair<Gate, Level>> openings;
        for (const Gate& gate : gates()) {
            if (const auto inner = look_through(gate, level, frame)) openings.emplace_back(gate, *inner);
        }
        for (const auto& [gate, inner] : openings) {
            draw_opening(frame, gate, level, inner, &gate == &openings.back().first);
        }
    }

    // The level behind an opening, or nothing if the opening cannot be seen.
    std::optional<Level> look_through(const Gate& gate, const Level& outer, const Moment& moment) const {
        Level inner{outer.depth + 1, walker_.view(moment), {}};
        inner.view.camera = outer.view.camera * glm::inverse(gate.to_exit());

        // The moved eye is behind the exit. Moving the near plane onto the exit clips all that lies between.
        // An eye too close for that has nothing in between anyway.
        const Plane exit = plane_of(gate.exit) + Plane(0, 0, 0, 0.004f);  // a little overlap leaves no crack
        const auto oblique = oblique_projection(inner.view.projection, inner.view.camera, exit);
        if (oblique && clip_) inner.view.projection = *oblique;
        if (!culling_) return inner;

        inner.scissor = intersection(outer.view.pixels_under(quad_, gate.opening(), moment.size),
                                     outer.scissor.value_or(moment.area()));
        const bool faces_us = height_above(plane_of(gate.entry), outer.view.eye()) > 0;
        return faces_us && !inner.scissor->empty() ? std::optional(inner) : std::nullopt;
    }

    void draw_opening(Frame& frame, const Gate& gate, const Level& outer, const Level& inner,
                      bool last) const {
        const bool on_doorstep =
            outer.depth == 0 && height_above(plane_of(gate.entry), outer.view.eye()) < 0.25f;
        const Draw opening{quad_, gate.opening(), white, on_doorstep ? doorstep_program : programs::solid};
        frame.begin_group(gate.name,
                          concat({"Level ", std::to_string(inner.depth), ": through ", gate.name}));

        frame
            .pass("mark", "Mark the opening",
                  {.stencil = stencil::equal_then(outer.depth, Op::IncrementClamp),
                   .depth = test_openings_ ? depth::read_only : depth::off,
                   .color_write = false,
                   .scissor = inner.scissor})
            .seen_from(outer.view)
            .draw(opening);

        // A clear would ignore the stencil, so the sky is drawn, at the far plane.
        frame
            .pass("reset", "Reset colour and depth",
                  {.stencil = stencil::equal(inner.depth),
                   .depth = reset_depth_ ? depth::overwrite : depth::off,
                   .scissor = inner.scissor})
            .seen_from({})
            .draw({cover_, identity, Courtyard::sky_color, programs::backdrop});

        draw_level(frame, inner);

        // The depths inside belong to another projection: put the opening's own back. Take the marks off
        // too, wherever outer.depth < stored, if another opening follows that would mistake them for its own.
        const StencilFace deeper{
            .compare = Compare::Less, .ref = outer.depth, .pass = last ? Op::Keep : Op::Replace};
        frame
            .pass("restore", "Restore the opening's depth",
                  {.stencil = stencil::both_faces(deeper),
                   .depth = depth::overwrite,
                   .color_write = false,
                   .scissor = inner.scissor})
            .seen_from(outer.view)
            .draw(opening);
        frame.end_group();
    }

    Number depth_{this, "depth", "Recursion depth", {8, 1, 64, true}};
    Number turn_{this, "turn", "Turn the orange portal", {0, -90, 90}};
    Switch culling_{this, "culling", "Cull and scissor each view", true};
    Switch clip_{this, "clip", "Clip at the exit", true};
    Switch reset_depth_{this, "reset_depth", "Reset depth inside", true};
    Switch test_openings_{this, "test_openings", "Depth-test the openings", true};
    Walker walker_{this};

    Mesh quad_ = shapes::quad(), cover_ = shapes::cover();
    Courtyard courtyard_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Portals>();
}

}  // namespace lab
