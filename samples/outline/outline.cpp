// Outlines: each selected object marks its silhouette, and something larger is drawn where the mark is not.
#include "app/orbit_sample.hpp"
#include "look/palette.hpp"
#include "still_life.hpp"
#include "stroke.hpp"

namespace lab {
namespace {

constexpr Program inflate_program{"outline/inflate.vert", "solid.frag"};

// Each object has one of the low bits, so silhouettes can overlap. The top bit means "outline drawn here".
constexpr std::uint8_t silhouette_bits = 0x7F;
constexpr std::uint8_t painted_bit = 0x80;

// Draws where none of `bits` is set, and sets the painted bit, so that no pixel is blended twice.
constexpr StencilState once_outside(std::uint8_t bits) {
    return stencil::both_faces({
        .compare = Compare::Equal,
        .ref = 0,
        .read_mask = static_cast<std::uint8_t>(bits | painted_bit),
        .write_mask = painted_bit,
        .pass = Op::Invert,
    });
}

class Outline : public OrbitSample {
public:
    Outline()
        : OrbitSample({.target = {0, 1.0f, 0},
                       .yaw = 12,
                       .pitch = 17,
                       .distance = 9,
                       .nearest = 4.5,
                       .farthest = 60}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);
        const std::vector<Subject> subjects = subjects_at(frame.time);

        if (shows_group()) {
            // The floor writes no depth, or it would hide the outline under whatever rests on it.
            frame.pass("floor", "Draw the floor", {.depth = depth::off}).draw(still_life_.floor(subjects));
            Pass& others = frame.pass("others", "Draw what is not selected").draw(still_life_.column());
            for (const Subject& subject : subjects) {
                if (!is_selected(subject)) others.draw(subject.draw);
            }
        }

        // The hidden parts are marked too, or the outline would fill them in.
        for (const Subject& subject : subjects) {
            if (!is_selected(subject)) continue;
            frame
                .pass(concat({"mark-", subject.name}), concat({"Draw and mark the ", subject.name}),
                      {.stencil = stencil::write_even_if_hidden(bit_of(subject), bit_of(subject)),
                       .cull = subject.cull})
                .draw(subject.draw);
        }
        for (const Subject& subject : subjects) {
            if (is_selected(subject) && width_ > 0) draw_outline(frame, subject);
        }
    }

    bool on_click(const Pointer& pointer) override {
        if (!shows_group()) return false;
        const std::optional<int> hit =
            still_life_.pick(orbit_view(pointer).ray_through(pointer.at), pointer.time);
        if (hit) selected_[*hit].assign(!selected_[*hit]);
        return hit.has_value();
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override {
        still_life_.set_model(model);
        shape_.assign(0);
    }

private:
    enum class Method { Edges, Scale, Normals };
    enum class Shape { All, Cube, Rod, Torus, Knot };

    static std::uint8_t bit_of(const Subject& subject) { return 1 << subject.index; }
    bool shows_group() const { return shape_ == Shape::All && !still_life_.has_model(); }
    bool is_selected(const Subject& subject) const { return !shows_group() || selected_[subject.index]; }

    std::vector<Subject> subjects_at(float time) const {
        if (shows_group()) return still_life_.group(time);
        return {shape_ == Shape::All ? still_life_.model(time) : still_life_.alone(shape_.index() - 1, time)};
    }

    void draw_outline(Frame& frame, const Subject& subject) const {
        // Merged outlines keep off every silhouette; a separate one keeps off only its own.
        const std::uint8_t keep_off = merged_ ? silhouette_bits : bit_of(subject);
        Pass& pass =
            frame.pass(concat({"outline-", subject.name}), concat({"Outline the ", subject.name}),
                       {.stencil = blend_once_ ? once_outside(keep_off) : stencil::equal(0, keep_off),
                        .depth = see_through_ ? depth::off : depth::read_only,
                        .cull = Cull::None,
                        .blend = opacity_ < 1 ? blend::alpha : blend::off});

        const Color color = with_alpha(palette::gold, opacity_);
        const mat4& model = subject.draw.model;
        switch (method_) {
            case Method::Edges:
                // Its vertices are already on the screen, so it needs no camera.
                pass.seen_from({}).draw(
                    {stroke_silhouette(*subject.edges, model, frame.view, frame.size, width_), identity,
                     color, programs::solid});
                break;
            case Method::Scale:
                // Grows in proportion to the distance from the centre: uneven, and missing inside a hole.
                pass.draw({subject.draw.mesh, model * scaling(1.05f), color, programs::solid});
                break;
            case Method::Normals:
                // Even on smooth shapes, but it tears open wherever the normals part at a corner.
                pass.draw({subject.draw.mesh, model, color}, inflate_program,
                          {{"u_thickness", width_ * pixel_size_at(model[3], frame)}});
                break;
        }
    }

    static float pixel_size_at(const vec4& point, const Frame& frame) {
        return 2 * (frame.view.to_clip() * point).w / (frame.view.projection[1][1] * frame.size.y);
    }

    Number width_{this, "width", "Width in pixels", {5, 0, 32}};
    Choice<Method> method_{this, "method", "Method", {"edges", "scale", "normals"}};
    Choice<Shape> shape_{this, "shape", "Shape", {"all", "cube", "rod", "torus", "knot"}};
    Switch merged_{this, "merged", "Merge the outlines", false, shape_.when(Shape::All)};
    Switch see_through_{this, "see_through", "Show through occluders", false, shape_.when(Shape::All)};
    Number opacity_{this, "opacity", "Opacity", {1, 0, 1}};
    Switch blend_once_{this, "blend_once", "Blend each pixel once", true};
    Switch selected_[4] = {{this, "select_cube", "Select the cube", true, tucked_away},
                           {this, "select_rod", "Select the rod", true, tucked_away},
                           {this, "select_torus", "Select the torus", false, tucked_away},
                           {this, "select_knot", "Select the knot", true, tucked_away}};
    StillLife still_life_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Outline>();
}

}  // namespace lab
