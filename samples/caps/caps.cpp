// Caps: a clip plane shows that a mesh is only a skin. Counting the faces behind the plane finds where the
// plane is inside the solid, and a quad is drawn there.
#include "app/handles.hpp"
#include "app/orbit_sample.hpp"
#include "assembly.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"

namespace lab {
namespace {

constexpr Program hatch_program{"caps/hatch.vert", "caps/hatch.frag"};

// A ray that starts inside a solid leaves it once more than it enters.
constexpr StencilState count_faces{
    .front = {.pass = Op::DecrementWrap},
    .back = {.pass = Op::IncrementWrap},
};

// Draws where the count is not 0, and puts it back to 0 for the next part.
constexpr StencilState inside_then_zero =
    stencil::both_faces({.compare = Compare::NotEqual, .ref = 0, .pass = Op::Zero});

class Caps : public OrbitSample {
public:
    Caps()
        : OrbitSample({.target = {-0.1f, -0.4f, -0.5f},
                       .yaw = 33,
                       .pitch = 22,
                       .distance = 7.6,
                       .nearest = 5,
                       .lowest_pitch = -89}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.light.position = {0.3f, 0.72f, 0.62f, 0};
        frame.set_background(palette::night);
        const std::vector<Part> parts = assembly_.parts(frame.time);
        const std::vector<Cut> cuts = all_cuts();

        // Culled only if closed and capped: otherwise the inside of the skin shows.
        Pass& skins = frame.pass("skins", "Draw the clipped parts",
                                 {.cull = caps_ && !assembly_.has_model() ? Cull::Back : Cull::None});
        for (const Part& part : parts) skins.draw(part.draw);
        // The shader clips whole pixels, while a cap's edge is smoothed. A little overlap leaves no crack.
        const float pixel = 2 * glm::length(frame.view.eye()) / (frame.view.projection[1][1] * frame.size.y);
        for (const Cut& cut : cuts) skins.clip(cut.plane() + Plane(0, 0, 0, std::min(0.6f * pixel, 0.01f)));

        for (const Cut& cut : cuts) {
            if (caps_) draw_caps(frame, cut, {quad_, cut.face(cuts)}, parts);
        }
        frame.pass("handles", "Draw the planes' handles").draw(assembly_.handles(cuts));
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override { assembly_.set_model(model); }

    void on_press(const Pointer& pointer) override {
        held_.reset();
        const std::vector<Cut> cuts = all_cuts();
        for (const Cut& cut : cuts) {
            if (is_on_handle(pointer, orbit_view(pointer), cut.handle(cuts))) held_ = cut.axis;
        }
    }

    void on_drag(const Pointer& pointer) override {
        if (!held_) return OrbitSample::on_drag(pointer);
        const Cut cut{*held_, offsets_[*held_]};
        offsets_[*held_].assign(
            cut.offset + dragged_along(pointer, orbit_view(pointer), cut.handle(all_cuts()), cut.normal()));
    }

private:
    void draw_caps(Frame& frame, const Cut& cut, const Draw& face, const std::vector<Part>& parts) const {
        // With the near plane moved onto the cut, the count is clipped for free. That fails only for an eye
        // on the side that is kept, and from there the cap cannot be seen.
        const auto oblique = oblique_projection(frame.view.projection, frame.view.camera, cut.plane());
        if (!oblique) return;
        const View from_the_cut{frame.view.camera, *oblique};
        const Rect area = frame.view.pixels_under(face.mesh, face.model, frame.size);

        frame.begin_group(cut.name(), concat({"Cap the ", cut.name(), " plane"}));
        // The last plane's counts are still there, wherever its caps did not reach.
        if (clear_) frame.pass("clear", "Clear the counts").clear({.stencil = 0});

        for (const Part& part : parts) {
            const Rect box =
                intersection(area, frame.view.pixels_under(part.draw.mesh, part.draw.model, frame.size));
            // Every face counts, hidden or not, and whatever the other planes do to it.
            frame
                .pass(concat({"count-", part.name}), concat({"Count the faces of the ", part.name}),
                      {.stencil = count_faces,
                       .depth = depth::off,
                       .color_write = false,
                       .cull = Cull::None,
                       .scissor = box})
                .seen_from(from_the_cut)
                .draw({part.draw.mesh, part.draw.model, white, programs::solid})
                .draw({part.patches, part.draw.model, white, programs::solid});
            if (!separate_ && &part != &parts.back()) continue;

            // What the planes keep is convex, so none of it can hide a cap. With no depth comparison, the
            // caps of overlapping parts do not fight either: the later one wins.
            frame
                .pass(concat({"cap-", part.name}), concat({"Cap the ", part.name}),
                      {.stencil = inside_then_zero,
                       .depth = depth::overwrite,
                       .scissor = separate_ ? box : area})
                .draw({face.mesh, face.model, glm::mix(part.draw.color, white, 0.2f)}, hatch_program,
                      {{"u_hatch", hatching(cut, (&part - parts.data()) % 2 == 1)}});
        }
        frame.end_group();
    }

    // At 45 degrees, and the other way for the next part, as in an engineer's drawing.
    vec3 hatching(const Cut& cut, bool other_way) const {
        vec3 across{};
        across[(cut.axis + 1) % 3] = 9;
        across[(cut.axis + 2) % 3] = other_way ? -9 : 9;
        return hatch_ ? across : vec3(0);
    }

    std::vector<Cut> all_cuts() const {
        std::vector<Cut> cuts{{0, offsets_[0]}, {1, offsets_[1]}, {2, offsets_[2]}};
        cuts.resize(static_cast<std::size_t>(planes_.value()));
        return cuts;
    }

    Number planes_{this, "planes", "Planes", {3, 1, 3, true}};
    Number offsets_[3] = {{this, "cut_x", "Cut at x", {1.4, -2.3, 2.3}},
                          {this, "cut_y", "Cut at y", {1.05, -1.7, 1.7}},
                          {this, "cut_z", "Cut at z", {0.08, -1.7, 1.7}}};
    Switch caps_{this, "caps", "Cap the cuts", true};
    Switch separate_{this, "separate", "Count each part by itself", true, caps_.when_on()};
    Switch clear_{this, "clear", "Clear between planes", true, caps_.when_on()};
    Switch hatch_{this, "hatch", "Hatch", true, caps_.when_on()};
    std::optional<int> held_;
    Mesh quad_ = shapes::quad();
    Assembly assembly_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Caps>();
}

}  // namespace lab
