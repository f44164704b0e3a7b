// Overdraw: every fragment that is shaded adds one to its pixel, and one rectangle for each count turns the
// counts into colours. The same town is drawn twice, in two orders.
#include <algorithm>

#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "look/drawing.hpp"
#include "look/palette.hpp"
#include "town.hpp"

namespace lab {
namespace {

// The count clamps, so that a pixel drawn 256 times does not pass for one that was never drawn.
constexpr StencilState count_shaded = stencil::both_faces({.pass = Op::IncrementClamp});
// Hidden fragments too: this is the scene's depth complexity, and no order changes it.
constexpr StencilState count_all =
    stencil::both_faces({.depth_fail = Op::IncrementClamp, .pass = Op::IncrementClamp});

// The reference is on the left: count <= stored.
constexpr StencilState at_least(int count) {
    return stencil::both_faces({.compare = Compare::LessEqual, .ref = count});
}

// For counts from 1 up. They get lighter as they get hotter, so they read without colour vision too.
constexpr Color heat[] = {rgb(0x4a74f0), rgb(0x9a5ce6), rgb(0xd94fa6), rgb(0xff6a5c),
                          rgb(0xff9d3a), rgb(0xffd84a), rgb(0xfffbe0)};
constexpr int hottest = std::size(heat);

// Nearly even, so that the shapes show through the heat without changing its colours much.
constexpr Light soft_light{
    .position = {0.2f, 0.82f, 0.54f, 0}, .color = vec3(0.72f), .sky = vec3(0.6f), .ground = vec3(0.3f)};

class Overdraw : public OrbitSample {
public:
    Overdraw()
        : OrbitSample({.target = {0, 1.1f, 0}, .yaw = 28, .pitch = 19, .distance = 10.4, .nearest = 6}) {
        MeshData legend = MeshData().add(drawing::text("FRAGMENTS PER PIXEL"), drawing::at({0, 0.72f}, 0.3f));
        for (int count = 1; count <= hottest; ++count) {
            const vec2 place{1.3f * (count - 0.5f * (hottest + 1)), -0.15f};
            const std::string label = concat({format_number(count), count == hottest ? "+" : ""});
            legend.add(drawing::rounded_box({0.6f, 0.4f}, 0.16f), drawing::at(place), heat[count - 1])
                .add(drawing::text(label), drawing::at(place, 0.4f), count < 4 ? white : palette::night);
        }
        legend_ = std::move(legend);
    }

    void draw(Frame& frame) const override {
        frame.set_background(palette::night);
        const int strip = std::min(frame.size.x, frame.size.y) / 6;
        const auto sides = drawing::halves({0, strip, frame.size.x, frame.size.y - strip});
        draw_side(frame, sides[0], Order::NearFirst);
        draw_side(frame, sides[1], depth_first_ ? Order::DepthFirst : Order::FarFirst);

        if (!heat_) return;
        frame.pass("legend", "Draw the legend", {.depth = depth::off})
            .seen_from(drawing::sheet({5.2f, 1.25f}, {0, 0, frame.size.x, strip}, frame.size))
            .draw({legend_}, programs::flat);
    }

private:
    enum class Order { NearFirst, FarFirst, DepthFirst };
    enum class Count { Shaded, All };

    void draw_side(Frame& frame, const Rect& side, Order order) const {
        const bool near_first = order == Order::NearFirst;
        const Rect stage{side.x, side.y, side.width, side.height * 7 / 8};
        const Rect caption{side.x, side.y + stage.height, side.width, side.height / 10};
        const Moment own{glm::max(ivec2(stage.width, stage.height), 1), frame.time};
        frame.view = drawing::shrunk(orbit_view(own), stage, frame.size);
        frame.begin_group(near_first ? "near-first" : "far-first",
                          near_first ? "Front to back" : "Back to front");

        std::vector<Draw> draws = front_to_back(frame);
        if (!near_first) std::reverse(draws.begin(), draws.end());

        State state{.cull = cull_ ? Cull::Back : Cull::None, .scissor = stage};
        if (order == Order::DepthFirst) {
            // With the final depths known, only the nearest fragment passes, in whatever order they come.
            State depth_only = state;
            depth_only.color_write = false;
            Pass& pass = frame.pass("depth", "Draw the depths alone", depth_only);
            for (const Draw& one : draws) pass.draw(one, programs::solid);
            state.depth = {.compare = Compare::LessEqual, .write = false};
        }
        state.stencil = count_ == Count::Shaded ? count_shaded : count_all;
        Pass& town = frame.pass("count", "Draw the town, and count", state).draw(draws);

        if (heat_) {
            town.lit_by(soft_light);
            for (Draw& one : town.draws) one.color = white;
            paint_heat(frame,
                       intersection(stage, frame.view.pixels_under(town_.extent(), identity, frame.size)));
        }
        frame.pass("label", "Draw the label", {.depth = depth::off})
            .seen_from(drawing::sheet({12, 1.5f}, caption, frame.size))
            .draw({labels_[static_cast<int>(order)], identity, palette::paper, programs::solid});
        frame.end_group();
    }

    // Whole objects are sorted, by their centres: sorting triangles would cost more than it saves.
    std::vector<Draw> front_to_back(const Frame& frame) const {
        const vec3 eye = frame.view.eye();
        std::vector<Draw> sorted;
        for (const Draw& one : town_.buildings(frame.time)) {
            const auto nearer = [&](const Draw& a, const Draw& b) {
                return glm::distance(eye, vec3(a.model[3])) < glm::distance(eye, vec3(b.model[3]));
            };
            sorted.insert(std::upper_bound(sorted.begin(), sorted.end(), one, nearer), one);
        }
        sorted.push_back(town_.ground());  // everything stands in front of it
        return sorted;
    }

    // A shader cannot read the stencil in WebGL2, but the stencil test can pick out one count at a time.
    void paint_heat(Frame& frame, const Rect& box) const {
        for (int count = 1; count <= hottest; ++count) {
            const std::string number = format_number(count);
            frame
                .pass(concat({"heat-", number}),
                      concat({"Colour the pixels that count ", number, count == hottest ? " or more" : ""}),
                      {.stencil = count == hottest ? at_least(count) : stencil::equal(count),
                       .depth = depth::off,
                       .blend = shapes_ ? blend::multiply : blend::off,
                       .scissor = box})
                .seen_from({})
                .draw({cover_, identity, heat[count - 1], programs::solid});
        }
    }

    Switch heat_{this, "heat", "Show the heat map", true};
    Switch shapes_{this, "shapes", "Let the shapes show through", true, heat_.when_on()};
    Choice<Count> count_{this, "count", "Fragments to count", {"shaded", "all"}};
    Switch depth_first_{this, "depth_first", "Draw the depths first", false};
    Switch cull_{this, "cull", "Cull back faces", true};

    Town town_;
    Mesh cover_ = shapes::cover(), legend_;
    Mesh labels_[3] = {drawing::text("FRONT TO BACK"), drawing::text("BACK TO FRONT"),
                       drawing::text("DEPTHS FIRST")};
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Overdraw>();
}

}  // namespace lab
