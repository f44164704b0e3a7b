// Decals: a surface marks the pixels where it won the depth test, and its decals then trust that mark instead
// of comparing depths. They cannot fight with it, or with each other, and they end where it ends.
#include "app/orbit_sample.hpp"
#include "street.hpp"

namespace lab {
namespace {

// The road's mark is one above the ground's, because an increment makes it.
constexpr int ground_mark = 1;
constexpr int road_mark = 2;
constexpr int wall_mark = 3;
constexpr int sign_mark = 4;

constexpr vec3 center{0, 1.7f, 0};

class Decals : public OrbitSample {
public:
    Decals()
        : OrbitSample({.target = center,
                       .yaw = 3,
                       .pitch = 9,
                       .distance = 15,
                       .nearest = 11,
                       .farthest = 40,
                       .lowest_pitch = 0,
                       .field_of_view = 38}) {}

    void draw(Frame& frame) const override {
        frame.view = long_view(frame);
        const StreetScene scene = street_.at(frame.time);

        // Whatever can hide a surface comes before it, or else wipes its mark.
        if (solids_first_) draw_solids(frame, scene);
        if (method_ == Method::Stencil) {
            mark(frame, scene.wall, wall_mark);
            mark(frame, scene.sign, sign_mark);
            mark(frame, scene.ground, ground_mark);
        } else {
            frame.pass("surfaces", "Draw the surfaces")
                .draw(scene.wall.face)
                .draw(scene.sign.face)
                .draw(scene.ground.face);
        }
        if (!solids_first_) draw_solids(frame, scene);
        frame.pass("sky", "Draw the sky", {.depth = depth::read_only})
            .seen_from({})
            .draw({street_.sky()}, programs::backdrop);

        if (method_ == Method::Stencil) {
            paint_on_marks(frame, scene);
        } else {
            paint_by_depth(frame, scene);
        }
    }

private:
    enum class Method { Stencil, Depth, Lift };

    static void draw_solids(Frame& frame, const StreetScene& scene) {
        frame.pass("solids", "Draw what has no decals").draw(scene.solids);
    }

    // A nearer surface replaces the mark as it replaces the colour, so the surfaces may come in any order.
    static void mark(Frame& frame, const Painted& surface, int value) {
        frame
            .pass(surface.name, concat({"Draw and mark the ", surface.name}),
                  {.stencil = stencil::write(value)})
            .draw(surface.face);
    }

    // The mark already says that the surface is visible here, so there is no depth test. Later decals simply
    // cover earlier ones.
    static void paint(Frame& frame, const Painted& surface, int value) {
        add_decals(frame, surface, {.stencil = stencil::equal(value), .depth = depth::off});
    }

    static void paint_on_marks(Frame& frame, const StreetScene& scene) {
        paint(frame, scene.ground, ground_mark);
        // The road is a decal on the ground, and leaves a mark of its own for the decals on the road.
        frame
            .pass("road", "Lay the road on the ground",
                  {.stencil = stencil::equal_then(ground_mark, Op::IncrementClamp), .depth = depth::off})
            .draw(scene.road.face);
        paint(frame, scene.road, road_mark);
        frame
            .pass("shadow", "Blend the van's shadow over the paint",
                  {.stencil = stencil::equal(road_mark), .depth = depth::off, .blend = blend::alpha})
            .draw(scene.van_shadow);
        paint(frame, scene.wall, wall_mark);
        paint(frame, scene.sign, sign_mark);
    }

    // Two triangles in one plane round their depths differently, so even LessEqual fails at random. Lifting
    // the decals cures that only nearby. Either way, nothing stops them at their surface's edge.
    void paint_by_depth(Frame& frame, const StreetScene& scene) const {
        const float height = method_ == Method::Lift ? lift_ : 0.0f;
        const auto lift = [&](Pass& pass, vec3 normal) {
            for (Draw& decal : pass.draws) decal.model = translation(height * normal) * decal.model;
        };
        State state{.depth = {.compare = Compare::LessEqual, .write = false}};
        Painted road = scene.road;
        road.decals.insert(road.decals.begin(), road.face);
        for (const Painted& surface : {scene.ground, road, scene.wall, scene.sign})
            lift(add_decals(frame, surface, state), surface.normal);
        state.blend = blend::alpha;
        lift(frame.pass("shadow", "Blend the van's shadow over the paint", state).draw(scene.van_shadow),
             y_axis);
    }

    static Pass& add_decals(Frame& frame, const Painted& surface, const State& state) {
        return frame.pass(concat({surface.name, "-decals"}), concat({"Paint the ", surface.name}), state)
            .draw(surface.decals);
    }

    // Steps back and zooms in by the same factor: the street stays as large, and its depths get far coarser.
    View long_view(const Moment& moment) const {
        constexpr float nearest = 0.25f, farthest = 5000;
        View view = orbit_view(moment);
        view.camera = translation({0, 0, (1 - range_) * glm::distance(view.eye(), center)}) * view.camera;
        view.projection = scaling({vec2(range_), 1}) * view.projection;
        view.projection[2][2] = (nearest + farthest) / (nearest - farthest);
        view.projection[3][2] = 2 * nearest * farthest / (nearest - farthest);
        return view;
    }

    Choice<Method> method_{this, "method", "Method", {"stencil", "depth", "lift"}};
    Number lift_{this, "lift", "Lift", {0.005, 0, 0.3}, method_.when(Method::Lift)};
    Switch solids_first_{this, "solids_first", "Draw the solids first", true, method_.when(Method::Stencil)};
    Number range_{this, "range", "Step back and zoom in", {1, 1, 30}};
    Street street_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Decals>();
}

}  // namespace lab
