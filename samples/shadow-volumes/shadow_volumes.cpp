// Shadow volumes: the space in a caster's shadow is drawn as a solid, and the stencil counts its faces to
// find the pixels whose surface lies inside it.
#include "app/handles.hpp"
#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "rotunda.hpp"

namespace lab {
namespace {

constexpr Program extrude_program{"shadow-volumes/extrude.vert", "solid.frag"};
constexpr Program lit_program{"shadow-volumes/lit.vert", "shadow-volumes/lit.frag"};

// Depth-fail counts the faces behind the surface. One more way out than in means that it is inside.
constexpr StencilState count_hidden_faces(Op up, Op down) {
    return {.front = {.depth_fail = down}, .back = {.depth_fail = up}};
}

// Depth-pass counts those between the eye and the surface, and so takes it that the eye is in the light.
constexpr StencilState count_visible_faces(Op up, Op down) {
    return {.front = {.pass = up}, .back = {.pass = down}};
}

struct Lamp {
    std::string_view name;
    vec3 position;
    vec3 color;
};

class ShadowVolumes : public OrbitSample {
public:
    ShadowVolumes()
        : OrbitSample({.target = {0, 0.75f, 0}, .yaw = 4, .pitch = 29, .distance = 11, .nearest = 4}) {}

    void draw(Frame& frame) const override {
        frame.view = view_at(frame);
        frame.set_background(palette::night);
        const std::vector<Caster> casters = rotunda_.casters(frame.time);
        const std::vector<Lamp> lamps = lamps_at(frame.time);

        // The volumes are tested against the depth that this leaves.
        Pass& ambient = frame.pass("ambient", "Draw everything in shadow", {.cull = Cull::None});
        ambient.lit_by({.color = {}, .sky = {0.22f, 0.23f, 0.38f}, .ground = {0.3f, 0.24f, 0.32f}});
        draw_scene(ambient, casters);

        for (const Lamp& lamp : lamps) {
            frame.begin_group(lamp.name, concat({"The ", lamp.name, " lamp"}));
            count_faces(frame, lamp, casters, &lamp == &lamps.front());
            // A shadow is where no light is added, so it keeps the colour of the other lamps.
            Pass& light = frame.pass("light", "Add light where the count is 0",
                                     {.stencil = stencil::equal(0),
                                      .depth = {.compare = Compare::Equal, .write = false},
                                      .cull = Cull::None,
                                      .blend = blend::add});
            draw_scene(light.lit_by({vec4(lamp.position, 1), lamp.color, {}, {}}), casters);
            frame.end_group();
        }

        Pass& bulbs = frame.pass("lamps", "Draw the lamps");
        for (const Lamp& lamp : lamps)
            bulbs.draw(
                {bulb_, placed(lamp.position, vec3(0.13f)), {0.45f + 1.3f * lamp.color, 1}, programs::solid});
        if (show_volumes_) {
            draw_volumes(frame.pass("volumes", "Show the warm lamp's volumes",
                                    {.depth = depth::read_only, .blend = blend::add}),
                         lamps.front(), casters);
        }
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override { rotunda_.set_subject(model); }

    void on_press(const Pointer& pointer) override {
        holding_lamp_ = is_on_handle(pointer, view_at(pointer), warm_lamp());
    }

    void on_drag(const Pointer& pointer) override {
        if (!holding_lamp_) return OrbitSample::on_drag(pointer);
        const vec3 moved = dragged_across(pointer, view_at(pointer), warm_lamp());
        light_x_.assign(moved.x);
        light_y_.assign(moved.y);
        light_z_.assign(moved.z);
    }

private:
    enum class Method { DepthFail, DepthPass };
    enum class Viewpoint { Orbit, InShadow };

    void count_faces(Frame& frame, const Lamp& lamp, const std::vector<Caster>& casters, bool first) const {
        // Faces come in no useful order, so the count must be able to dip below 0 and come back.
        const Op up = wrap_ ? Op::IncrementWrap : Op::IncrementClamp;
        const Op down = wrap_ ? Op::DecrementWrap : Op::DecrementClamp;
        Pass& pass = frame.pass("count", "Count the volumes' faces",
                                {.stencil = method_ == Method::DepthFail ? count_hidden_faces(up, down)
                                                                         : count_visible_faces(up, down),
                                 .depth = depth::read_only,
                                 .color_write = false,
                                 .cull = Cull::None});
        if (!first) pass.clear({.stencil = 0});
        draw_volumes(pass, lamp, casters);
    }

    void draw_volumes(Pass& pass, const Lamp& lamp, const std::vector<Caster>& casters) const {
        for (const Caster& caster : casters) {
            const mat4& model = caster.draw.model;
            pass.draw(
                {caps_ ? caster.volume : Mesh(without_caps(caster.volume.data())), model, rgb(0x24140c)},
                extrude_program,
                {{"u_lamp", lamp.position},
                 {"u_lamp_in_mesh", transform_point(glm::inverse(model), lamp.position)}});
        }
    }

    void draw_scene(Pass& pass, const std::vector<Caster>& casters) const {
        for (const Caster& caster : casters) pass.draw(caster.draw, lit_program);
        pass.draw(rotunda_.floor(), lit_program);
    }

    View view_at(const Moment& moment) const {
        View view = orbit_view(moment);
        if (viewpoint_ == Viewpoint::InShadow)
            view.camera = glm::lookAt(Rotunda::hiding_place(warm_lamp()), {0, 0.8f, 0}, y_axis);
        if (infinite_) {
            // The limit as the far plane recedes, less a little, so that rounding clips nothing at infinity.
            constexpr float near_plane = 0.25f, margin = 1e-5f;
            view.projection[2][2] = margin - 1;
            view.projection[3][2] = (margin - 2) * near_plane;
        }
        return view;
    }

    vec3 warm_lamp() const { return {light_x_, light_y_, light_z_}; }

    std::vector<Lamp> lamps_at(float time) const {
        const vec2 cool = 4.2f * on_circle(0.04f + time / 50), rose = 3.8f * on_circle(0.7f - time / 70);
        std::vector<Lamp> lamps{{"warm", warm_lamp(), {0.92f, 0.68f, 0.34f}},
                                {"cool", {cool.x, 3.2f, cool.y}, {0.1f, 0.3f, 0.42f}},
                                {"rose", {rose.x, 3.2f, rose.y}, {0.3f, 0.08f, 0.18f}}};
        lamps.resize(static_cast<std::size_t>(lights_.value()));
        return lamps;
    }

    Choice<Method> method_{this, "method", "Method", {"depth-fail", "depth-pass"}};
    Choice<Viewpoint> viewpoint_{this, "viewpoint", "Viewpoint", {"orbit", "in-shadow"}};
    Number lights_{this, "lights", "Lamps", {2, 1, 3, true}};
    Switch show_volumes_{this, "show_volumes", "Show the volumes", false};
    Switch wrap_{this, "wrap", "Wrap the count", true};
    Switch caps_{this, "caps", "Cap the volumes", true};
    Switch infinite_{this, "infinite", "Far plane at infinity", true};
    Number light_x_{this, "light_x", "Lamp x", {-3.3, -8, 8}, tucked_away};
    Number light_y_{this, "light_y", "Lamp y", {3, 0.2, 8}, tucked_away};
    Number light_z_{this, "light_z", "Lamp z", {2, -8, 8}, tucked_away};
    bool holding_lamp_ = false;
    Mesh bulb_ = shapes::sphere(16);
    Rotunda rotunda_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<ShadowVolumes>();
}

}  // namespace lab
