// Planar shadows: a matrix flattens the casters onto a plane, and the stencil keeps the result on its
// receiver.
#include "app/handles.hpp"
#include "app/orbit_sample.hpp"
#include "look/palette.hpp"
#include "tabletop.hpp"

namespace lab {
namespace {

class PlanarShadow : public OrbitSample {
public:
    PlanarShadow()
        : OrbitSample({.target = {0, 0.95f, 0}, .yaw = 14, .pitch = 22, .distance = 10.8, .nearest = 6}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);
        frame.light.position = kind_ == Kind::Point ? vec4(lamp(), 1) : vec4(glm::normalize(lamp()), 0);

        // These come first, so that the depth test keeps marks and shadows off them.
        const std::vector<Draw> objects = tabletop_.objects(frame.time);
        frame.pass("objects", "Draw the objects", {.cull = tabletop_.cull()})
            .draw(objects)
            .draw(tabletop_.lamp(lamp()))
            .draw(tabletop_.slabs());

        switch (method_) {
            case Method::Stencil: return mark_then_shade(frame, objects);
            case Method::ShadowFirst: return shade_then_fill(frame, objects);
            case Method::Naive: return shade_without_stencil(frame, objects);
        }
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override { tabletop_.set_model(model); }

    void on_press(const Pointer& pointer) override {
        holding_lamp_ = is_on_handle(pointer, orbit_view(pointer), lamp());
    }

    void on_drag(const Pointer& pointer) override {
        if (!holding_lamp_) return OrbitSample::on_drag(pointer);
        const vec3 moved = dragged_across(pointer, orbit_view(pointer), lamp());
        light_x_.assign(moved.x);
        light_y_.assign(moved.y);
        light_z_.assign(moved.z);
    }

private:
    enum class Method { Stencil, ShadowFirst, Naive };
    enum class Kind { Point, Directional };

    vec3 lamp() const { return {light_x_, light_y_, light_z_}; }

    void mark_then_shade(Frame& frame, const std::vector<Draw>& objects) const {
        for (const Receiver& receiver : tabletop_.receivers()) {
            frame
                .pass(receiver.name, concat({"Draw and mark the ", receiver.name}),
                      {.stencil = stencil::write(receiver.mark)})
                .draw(receiver.face);
        }
        // The mark says where the receiver is visible, so there is no depth test and nothing to fight with.
        // The first fragment wipes the mark, so each pixel darkens once.
        for (const Receiver& receiver : tabletop_.receivers()) {
            add_shadow(frame, receiver, objects, with_alpha(black, opacity_),
                       {.stencil = stencil::equal_then(receiver.mark, Op::Zero),
                        .depth = depth::off,
                        .blend = blend::alpha});
        }
    }

    // With no blending the shadow is one flat colour, and with no mark it has to be trimmed by planes.
    void shade_then_fill(Frame& frame, const std::vector<Draw>& objects) const {
        for (const Receiver& receiver : tabletop_.receivers()) {
            const Color dark = glm::mix(receiver.color, black, static_cast<float>(opacity_));
            Pass& shadow =
                add_shadow(frame, receiver, objects, dark, {.stencil = stencil::write(receiver.mark)});
            if (is_lit(receiver, frame)) {
                const mat4 flatten = shadow_matrix(receiver.plane, frame.light.position);
                for (const Plane& edge : receiver.edges) shadow.clip(edge * flatten);
            }
            frame
                .pass(receiver.name, concat({"Draw the ", receiver.name, " around it"}),
                      {.stencil = stencil::not_equal(receiver.mark)})
                .draw(receiver.face);
        }
    }

    // The shadow fights the receiver for depth, darkens twice where casters overlap, and hangs off the edge.
    void shade_without_stencil(Frame& frame, const std::vector<Draw>& objects) const {
        for (const Receiver& receiver : tabletop_.receivers()) {
            frame.pass(receiver.name, concat({"Draw the ", receiver.name})).draw(receiver.face);
        }
        for (const Receiver& receiver : tabletop_.receivers()) {
            add_shadow(frame, receiver, objects, with_alpha(black, opacity_),
                       {.depth = {.compare = Compare::LessEqual, .write = false}, .blend = blend::alpha});
        }
    }

    static bool is_lit(const Receiver& receiver, const Frame& frame) {
        return glm::dot(receiver.plane, frame.light.position) > 0;
    }

    Pass& add_shadow(Frame& frame, const Receiver& receiver, std::vector<Draw> casters, const Color& color,
                     const State& state) const {
        Pass& pass = frame.pass(concat({receiver.name, "-shadow"}),
                                concat({"Flatten the casters onto the ", receiver.name}), state);
        // With the light behind it, a receiver is in its own shadow.
        if (!is_lit(receiver, frame))
            return pass.draw({receiver.face.mesh, receiver.face.model, color, programs::solid});

        pass.state.cull = tabletop_.cull();
        pass.view.camera = frame.view.camera * shadow_matrix(receiver.plane, frame.light.position);
        // The matrix would also pull up what is under the receiver. What is above the light gets a negative
        // w, and the GPU clips that by itself.
        if (clip_) pass.clip(receiver.plane);
        if (receiver.shaded_by) casters.push_back(*receiver.shaded_by);
        for (const Draw& caster : casters) pass.draw({caster.mesh, caster.model, color, programs::solid});
        return pass;
    }

    Choice<Method> method_{this, "method", "Method", {"stencil", "shadow-first", "naive"}};
    Choice<Kind> kind_{this, "light", "Light", {"point", "directional"}};
    Number opacity_{this, "opacity", "Opacity", {0.45, 0, 1}};
    Switch clip_{this, "clip", "Clip what is under the receiver", true};
    Number light_x_{this, "light_x", "Light x", {-2.3, -8, 8}, tucked_away};
    Number light_y_{this, "light_y", "Light y", {3.4, 0.2, 8}, tucked_away};
    Number light_z_{this, "light_z", "Light z", {3.4, -8, 8}, tucked_away};
    bool holding_lamp_ = false;
    Tabletop tabletop_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<PlanarShadow>();
}

}  // namespace lab
