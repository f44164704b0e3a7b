// Masking: one pass writes a shape into the stencil, and a later pass draws only on it, or only off it.
#include "app/orbit_sample.hpp"
#include "exhibits.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "village.hpp"

namespace lab {
namespace {

constexpr Program cutout_program{"mesh.vert", "masking/cutout.frag"};
constexpr Program picture_program{"mesh.vert", "masking/picture.frag"};

// A mask is a shape that is drawn for its stencil alone.
constexpr State mask_state{.stencil = stencil::write(1), .depth = depth::off, .color_write = false};

class Masking : public OrbitSample {
public:
    Masking()
        : OrbitSample({.target = {0, 0.45f, 0}, .yaw = 18, .pitch = 19, .distance = 10.2, .nearest = 6}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);
        switch (scene_) {
            case Scene::Lens: return draw_lens(frame);
            case Scene::Triangles: return draw_triangles(frame);
            case Scene::Window: return draw_window(frame);
            case Scene::Hole: return draw_hole(frame);
            case Scene::Silhouette: return draw_silhouette(frame);
        }
    }

    void on_hover(const Pointer& pointer) override {
        if (scene_ != Scene::Lens) return;
        pointer_x_.assign(pointer.at.x);
        pointer_y_.assign(pointer.at.y);
    }

    // A finger cannot hover, so it drags the lens.
    void on_drag(const Pointer& pointer) override {
        pointer.touch&& scene_ == Scene::Lens ? on_hover(pointer) : OrbitSample::on_drag(pointer);
    }

private:
    enum class Scene { Lens, Triangles, Window, Hole, Silhouette };
    enum class Shape { Disc, Star, Texture };

    void draw_lens(Frame& frame) const {
        const Hour outside = inverted_ ? Hour::Night : Hour::Day;
        const Hour inside = inverted_ ? Hour::Day : Hour::Night;
        frame.set_background(Village::sky_color(outside));

        State cut = mask_state;
        if (mask_writes_depth_) cut.depth = {};
        frame.pass("mask", "Cut the template", cut).seen_from({}).draw(lens(frame, 0));

        frame.pass("outside", "Draw around it", {.stencil = stencil::equal(0)})
            .lit_by(Village::light(outside))
            .draw(village_.at(outside, frame.time));

        // A clear ignores the stencil, so the lens's own sky has to be drawn.
        frame
            .pass("sky", "Spray the sky through it",
                  {.stencil = stencil::equal(1), .depth = depth::read_only})
            .seen_from({})
            .draw({quad_, lens(frame, 0).model, Village::sky_color(inside), programs::backdrop});
        frame.pass("inside", "Spray the village through it", {.stencil = stencil::equal(1)})
            .lit_by(Village::light(inside))
            .draw(village_.at(inside, frame.time));

        frame.pass("rim", "Draw the rim", {.stencil = stencil::equal(0), .depth = depth::off})
            .seen_from({})
            .draw(lens(frame, 0.045f));
    }

    // The mask's shape, in front of everything, and larger by the fraction `rim`.
    Draw lens(const Moment& moment, float rim) const {
        const vec2 radius = size_ * std::min(1.0f, moment.aspect()) * vec2(1 / moment.aspect(), 1);
        const auto sized = [&](float factor) {
            return placed({pointer_x_, pointer_y_, -0.99f}, {radius * factor, 1});
        };
        if (shape_ == Shape::Disc) return {disc_, sized(1 + rim), palette::gold, programs::solid};
        if (shape_ == Shape::Star) return {star_, sized(1.2f + 2 * rim), palette::gold, programs::solid};
        const float least_alpha = discard_ ? 0.5f - 4 * rim : 0;
        return {quad_,
                sized(1.2f),
                palette::gold,
                cutout_program,
                {{"u_texture", butterfly_}, {"u_least_alpha", least_alpha}}};
    }

    // The smallest example there is, with numbers that can be checked by hand.
    void draw_triangles(Frame& frame) const {
        frame.set_background(rgb(0x6495ed));
        frame.view = {glm::lookAt(vec3(0, 0, 3), vec3(0), y_axis),
                      glm::perspective(glm::radians(45.0f), frame.aspect(), 1.0f, 100.0f)};

        State cut = mask_state;
        cut.front_face = Winding::Clockwise;
        frame.pass("mask", "Cut the template", cut).draw({mask_triangle_}, programs::solid);

        // The reference is on the left: 0 < stored.
        constexpr StencilState above_zero = stencil::both_faces({.compare = Compare::Less, .ref = 0});
        frame.pass("blue", "Spray through it", {.stencil = above_zero, .front_face = Winding::Clockwise})
            .draw({blue_triangle_, identity, rgb(0x0000ff), programs::solid});
    }

    void draw_window(Frame& frame) const {
        frame.pass("room", "Draw the room").draw(exhibits_.window_frame);

        const auto draw_cube = [&] {
            frame.pass("cube", "Draw the cube in the window", {.stencil = stencil::equal(1)})
                .draw(exhibits_.cube(frame.time));
        };
        const State glass{.depth = depth::read_only, .cull = Cull::None, .blend = blend::alpha};
        State marking_glass = glass;
        marking_glass.stencil = stencil::write(1);
        marking_glass.color_write = !tint_;

        if (cube_first_) draw_cube();
        frame.pass("mask", "Mark the glass", marking_glass).draw(exhibits_.glass);
        if (!cube_first_) draw_cube();
        // To tint the cube the glass must be blended after it, although it must be marked before.
        if (tint_) frame.pass("tint", "Blend the glass over it", glass).draw(exhibits_.glass);
    }

    void draw_hole(Frame& frame) const {
        frame.pass("mask", "Mark the sphere", mask_state).draw(exhibits_.sphere(frame.time));
        frame.pass("wall", "Draw the wall around it", {.stencil = stencil::equal(0)}).draw(exhibits_.wall);
        frame.pass("garden", "Draw what is behind")
            .draw(exhibits_.garden)
            .draw(exhibits_.treasure(frame.time));
    }

    void draw_silhouette(Frame& frame) const {
        frame.pass("mask", "Mark the model", mask_state).draw(exhibits_.model(frame.time));
        const vec2 covering =
            glm::max(vec2(1), vec2(1 / frame.aspect(), frame.aspect()) * vec2(1.5f, 1 / 1.5f));
        frame.pass("picture", "Show the picture on it", {.stencil = stencil::equal(1), .depth = depth::off})
            .seen_from({})
            .draw({quad_, scaling({covering, 1})}, picture_program, {{"u_texture", sunset_}});
    }

    Choice<Scene> scene_{this, "scene", "Scene", {"lens", "triangles", "window", "hole", "silhouette"}};
    const Placement in_lens_ = scene_.when(Scene::Lens);
    Choice<Shape> shape_{this, "shape", "Mask", {"disc", "star", "texture"}, in_lens_};
    Number size_{this, "size", "Size", {0.56, 0.1, 1}, in_lens_};
    Switch inverted_{this, "invert", "Invert", false, in_lens_};
    Switch discard_{this, "discard", "Discard clear texels", true, shape_.when(Shape::Texture)};
    Switch mask_writes_depth_{this, "mask_depth", "Let the mask write depth", false, in_lens_};
    Switch cube_first_{this, "cube_first", "Draw the cube first", false, scene_.when(Scene::Window)};
    Switch tint_{this, "tint", "Let the glass tint it", false, scene_.when(Scene::Window)};
    Number pointer_x_{this, "pointer_x", "Lens x", {0.24, -1, 1}, tucked_away};
    Number pointer_y_{this, "pointer_y", "Lens y", {0.12, -1, 1}, tucked_away};

    Mesh quad_ = shapes::quad(), disc_ = shapes::disc(96), star_ = shapes::star(5, 0.55f);
    Mesh mask_triangle_ = MeshData().add_fan({{0, 1, 1}, {1, 0, 1}, {-1, 0, 1}});
    Mesh blue_triangle_ = MeshData().add_fan({{1, 1, 0}, {0, 0, 0}, {-1, 1, 0}});
    Texture butterfly_ = butterfly_texture(), sunset_ = sunset_texture();
    Village village_;
    Exhibits exhibits_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Masking>();
}

}  // namespace lab
