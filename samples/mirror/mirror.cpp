// Mirrors: mark where the glass shows, and draw the world again there, through a reflected camera.
#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "terrace.hpp"

namespace lab {
namespace {

// The stencil holds the way that a pixel's light came: two bits for each bounce, one for each mirror.
// So 0b0001 is the wall's mirror, and 0b1001 is the pool as seen in it. The top bit is for the shadows.
constexpr std::uint8_t floor_bit = 0x80;

// One look at the terrace, direct or reflected.
struct Look {
    int bounces = 0;
    int path = 0;  // its value in the stencil
    View view{};
    Rect area{};

    std::uint8_t path_bits() const { return (1 << 2 * bounces) - 1; }
};

class Mirrors : public OrbitSample {
public:
    Mirrors()
        : OrbitSample({.target = {0, 0.7f, 0.6f}, .yaw = 22, .pitch = 19, .distance = 10, .nearest = 6}) {}

    void draw(Frame& frame) const override {
        frame.set_background(Terrace::sky_color);
        frame.light = Terrace::sun;
        draw_look(frame, {.view = orbit_view(frame), .area = frame.area()});
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override {
        subject_ = model;
        subject_cull_ = Cull::None;  // it may be open
    }

private:
    // What every pass of a look starts from.
    State state_for(const Look& look) const {
        // A reflection turns counter-clockwise triangles clockwise, and a second one turns them back.
        const bool flipped = flip_ && look.bounces % 2 == 1;
        return {.stencil = confine_ ? stencil::equal(look.path, look.path_bits()) : stencil::off,
                .front_face = flipped ? Winding::Clockwise : Winding::CounterClockwise,
                .scissor = confine_ ? std::optional(look.area) : std::nullopt};
    }

    void draw_look(Frame& frame, const Look& look) const {
        const Draw subject{subject_, Terrace::pedestal(frame.time), palette::violet};
        std::vector<Draw> objects = terrace_.objects(frame.time);
        frame.view = look.view;
        State state = state_for(look);

        Pass& world = frame.pass("world", "Draw the terrace", state);
        const View narrowed = look.view.cropped(look.area, frame.size);
        for (const Draw& object : objects) {
            if (narrowed.may_see(object.mesh, object.model)) world.draw(object);
        }
        world.draw(terrace_.foundation());
        state.cull = subject_cull_;
        frame.pass("subject", "Draw the subject", state).draw(subject);

        objects.push_back(subject);
        objects.push_back(terrace_.mirrors().front().glass);
        if (look.view.eye().y > 0) draw_floor(frame, look, objects);
        for (std::size_t i = 0; i < terrace_.mirrors().size(); ++i) {
            draw_mirror(frame, look, terrace_.mirrors()[i], 1 << (2 * look.bounces + i));
        }
    }

    // Planar shadows, inside whatever mirror this look is in: the floor sets its bit and a shadow takes it.
    void draw_floor(Frame& frame, const Look& look, const std::vector<Draw>& casters) const {
        const int on_floor = look.path | floor_bit;
        State state = state_for(look);
        state.stencil = stencil::both_faces({.compare = confine_ ? Compare::Equal : Compare::Always,
                                             .ref = on_floor,
                                             .read_mask = look.path_bits(),
                                             .write_mask = floor_bit,
                                             .pass = Op::Replace});
        frame.pass("floor", "Draw and mark the floor", state).draw(terrace_.floor());
        if (!shadows_) return;

        state.stencil = stencil::both_faces(
            {.compare = Compare::Equal, .ref = on_floor, .write_mask = floor_bit, .pass = Op::Zero});
        state.depth = depth::off;
        state.cull = subject_cull_;
        state.blend = blend::alpha;
        Pass& shadows = frame.pass("shadows", "Flatten the casters onto the floor", state);
        shadows.view.camera *= shadow_matrix(plane_through({}, y_axis), frame.light.position);
        for (const Draw& caster : casters)
            shadows.draw({caster.mesh, caster.model, with_alpha(palette::dusk, 0.35f), programs::solid});
    }

    void draw_mirror(Frame& frame, const Look& outer, const Mirror& mirror, int bit) const {
        const Draw& glass = mirror.glass;
        Look inner{outer.bounces + 1, outer.path | bit, orbit_view(frame),
                   intersection(outer.area, outer.view.pixels_under(glass.mesh, glass.model, frame.size))};
        if (height_above(mirror.plane(), outer.view.eye()) <= 0 || inner.area.empty()) return;

        // The reflected eye is behind the glass. Moving the near plane onto the glass cuts away all that is
        // behind it too, which would otherwise come out in front.
        inner.view.camera = outer.view.camera * reflection_matrix(mirror.plane());
        const auto oblique = oblique_projection(inner.view.projection, inner.view.camera, mirror.plane());
        if (oblique && clip_) inner.view.projection = *oblique;

        frame.begin_group(mirror.name, concat({"In the ", mirror.name}));
        frame.view = outer.view;
        // The test reads the earlier bounces only, and Replace then writes the whole of the longer path.
        State state = state_for(outer);
        state.stencil = stencil::both_faces({.compare = Compare::Equal,
                                             .ref = inner.path,
                                             .read_mask = outer.path_bits(),
                                             .pass = Op::Replace});
        state.depth = depth::read_only;
        state.color_write = false;
        frame.pass("mark", "Mark the glass", state).draw(glass);

        // A clear would ignore the stencil, so the sky is drawn, at the far plane.
        frame.view = {};
        frame
            .pass("reset", "Reset colour and depth",
                  {.stencil = stencil::equal(inner.path), .depth = depth::overwrite, .scissor = inner.area})
            .draw({cover_, identity, Terrace::sky_color, programs::backdrop});

        if (inner.bounces <= bounces_) draw_look(frame, inner);

        // Later bounces are masked out, so that the tint covers them as well.
        frame.view = outer.view;
        state.stencil = stencil::equal(inner.path, inner.path_bits());
        state.depth = depth::off;
        state.color_write = true;
        state.blend = blend::alpha;
        frame.pass("tint", "Tint the reflection", state).draw(glass);
        frame.end_group();
    }

    // These mirrors are at right angles, so no ray meets more than two.
    Number bounces_{this, "bounces", "Bounces", {2, 0, 2, true}};
    Switch confine_{this, "confine", "Confine to the glass", true};
    Switch flip_{this, "flip", "Flip the winding", true};
    Switch clip_{this, "clip", "Clip at the glass", true};
    Switch shadows_{this, "shadows", "Shadows", true};

    Mesh subject_ = shapes::knot(72), cover_ = shapes::cover();
    Cull subject_cull_ = Cull::Back;
    Terrace terrace_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Mirrors>();
}

}  // namespace lab
