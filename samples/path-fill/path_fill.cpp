// Stencil, then cover: a careless fan of triangles counts how often a path winds round each pixel, and one
// rectangle then paints the pixels whose count means "inside".
#include "app/sample.hpp"
#include "geometry/shapes.hpp"
#include "look/drawing.hpp"
#include "look/palette.hpp"
#include "paths.hpp"

namespace lab {
namespace {

// While there is a clip path the top bit says "inside it", and the count makes do with the other seven.
constexpr std::uint8_t clip_bit = 0x80;

// A triangle that runs counter-clockwise adds one, and a clockwise one takes one away.
constexpr StencilState count_windings{
    .front = {.pass = Op::IncrementWrap},
    .back = {.pass = Op::DecrementWrap},
};

// Where the count is not 0, one Replace both wipes it and sets the clip bit.
constexpr StencilState count_to_clip_bit = stencil::both_faces(
    {.compare = Compare::NotEqual, .ref = clip_bit, .read_mask = 0x7F, .pass = Op::Replace});

// A fill rule is only a read mask: "any bit is set", or "the lowest bit is set".
struct Rule {
    std::string_view key;
    std::uint8_t bits;
    Color top, bottom;
    Mesh label;
};

// One triangle from the first point to each edge. They overlap and spill outside, and the spills cancel.
MeshData fan(const std::vector<Polygon>& polygons) {
    MeshData mesh;
    for (const Polygon& polygon : polygons) {
        std::vector<vec3> corners;
        for (const vec2& point : polygon) corners.emplace_back(point, 0);
        corners.pop_back();
        if (corners.size() >= 3) mesh.add_fan(corners);
    }
    return mesh;
}

// Any shape will do that covers the path. This is its bounding box, with a gradient.
Draw cover(const Mesh& path, const Rule& rule) {
    MeshData box = shapes::quad();
    for (Vertex& vertex : box.vertices) {
        const vec2 corner = vertex.uv;
        vertex.position = glm::mix(path.bounds().min - 0.02f, path.bounds().max + 0.02f, vec3(corner, 0.5f));
        vertex.color = pack(glm::mix(rule.bottom, rule.top, 0.8f * corner.y + 0.2f * (1 - corner.x)));
    }
    return {box, identity, white, programs::flat};
}

constexpr State flat(const StencilState& stencil, bool color_write = true) {
    // Nothing is culled: the clockwise triangles are half of the sum.
    return {.stencil = stencil, .depth = depth::off, .color_write = color_write, .cull = Cull::None};
}

class PathFill : public Sample {
public:
    void draw(Frame& frame) const override {
        frame.set_background(palette::night);
        const Path path = ornament(points(), frame.time, hole_reversed_);
        // A fifth of a pixel, however large the picture is.
        const float tolerance = 0.4f / (side_view(frame, 0).projection[1][1] * frame.size.y);
        const Mesh triangles = fan(flatten(path, tolerance));
        const Mesh lines = lines_ ? trace(path, tolerance) : MeshData();

        for (const int side : {0, 1}) {
            const Rule& rule = rules_[side];
            const std::size_t first = frame.passes.size();
            frame.view = side_view(frame, side);
            frame.begin_group(rule.key, concat({"The ", rule.key, " rule"}));
            if (stencil_) {
                if (clip_) set_clip(frame, fan(flatten(heart(), tolerance)), rule);
                fill(frame, triangles, rule);
            } else {
                frame.pass("fan", "Paint the fan as it is", flat(stencil::off))
                    .draw({triangles, identity, rule.bottom, programs::solid});
            }
            annotate(frame, lines, rule);
            frame.end_group();
            // A curve that is dragged far out must not be counted in the other half.
            for (std::size_t i = first; i < frame.passes.size(); ++i)
                frame.passes[i].state.scissor = drawing::halves(frame.area())[side];
        }
    }

    void on_press(const Pointer& pointer) override {
        held_.reset();
        float nearest = pointer.touch ? 0.3f : 0.14f;
        const std::vector<vec2> all = points();
        for (const int side : {0, 1}) {
            for (std::size_t i = 0; i < all.size(); ++i) {
                const float distance = glm::distance(all[i], under(pointer, side));
                if (distance > nearest) continue;
                nearest = distance;
                held_ = {side, i};
            }
        }
    }

    void on_drag(const Pointer& pointer) override {
        if (!held_) return;
        const vec2 moved = under(pointer, held_->side);
        coordinates_[2 * held_->point].assign(moved.x);
        coordinates_[2 * held_->point + 1].assign(moved.y);
    }

private:
    void fill(Frame& frame, const Mesh& triangles, const Rule& rule) const {
        const std::uint8_t count_bits = clip_ ? 0x7F : 0xFF;
        StencilState count = count_windings;
        if (!wrap_) count = {.front = {.pass = Op::IncrementClamp}, .back = {.pass = Op::DecrementClamp}};
        for (StencilFace* face : {&count.front, &count.back}) {
            if (!clip_) continue;
            face->compare = Compare::Equal;
            face->ref = face->read_mask = clip_bit;
            face->write_mask = count_bits;
        }
        frame.pass("count", "Count the windings", flat(count, false)).draw({triangles}, programs::solid);

        // Wiping the count, whatever it was, leaves the stencil ready for the next path.
        const Op after = wipe_ ? Op::Zero : Op::Keep;
        const StencilState inside = stencil::both_faces({
            .compare = Compare::NotEqual,
            .ref = 0,
            .read_mask = static_cast<std::uint8_t>(rule.bits & count_bits),
            .write_mask = count_bits,
            .fail = after,
            .pass = after,
        });
        frame.pass("cover", "Cover what is inside", flat(inside)).draw(cover(triangles, rule));
    }

    // A clip path is filled like any other, but into one bit of the stencil. The tint only shows where it is.
    static void set_clip(Frame& frame, const Mesh& triangles, const Rule& rule) {
        frame.pass("count-clip", "Count the clip path's windings", flat(count_windings, false))
            .draw({triangles}, programs::solid);
        frame.pass("clip", "Turn the count into the clip bit", flat(count_to_clip_bit))
            .draw({cover(triangles, rule).mesh, identity, palette::dusk, programs::solid});
    }

    void annotate(Frame& frame, const Mesh& lines, const Rule& rule) const {
        Pass& pass = frame.pass("notes", "Draw the path and its points", flat(stencil::off));
        pass.draw({rule.label, drawing::at({0, -1.19f}, 0.085f), palette::paper, programs::solid});
        if (!lines_) return;
        pass.draw({lines, identity, palette::paper, programs::solid});
        for (const vec2& point : points()) pass.draw({handle_, drawing::at(point), white, programs::flat});
    }

    static View side_view(const Moment& moment, int side) {
        View view = drawing::sheet({1.18f, 1.32f}, drawing::halves(moment.area())[side], moment.size);
        view.camera = drawing::at({0, 0.08f});
        return view;
    }

    static vec2 under(const Pointer& pointer, int side) {
        return glm::inverse(side_view(pointer, side).to_clip()) * vec4(pointer.at, 0, 1);
    }

    std::vector<vec2> points() const {
        std::vector<vec2> all;
        for (std::size_t i = 0; i < std::size(coordinates_); i += 2)
            all.emplace_back(coordinates_[i].value(), coordinates_[i + 1].value());
        return all;
    }

    Number coordinate(std::string_view name, double initial) {
        return {this, name, name, {initial, -1.1, 1.1}, tucked_away};
    }

    Switch stencil_{this, "stencil", "Use the stencil", true};
    Switch wrap_{this, "wrap", "Let the count wrap", true, stencil_.when_on()};
    Switch clip_{this, "clip", "Clip to another path", false, stencil_.when_on()};
    Switch wipe_{this, "wipe", "Wipe the count while covering", false, stencil_.when_on()};
    Switch hole_reversed_{this, "reverse_hole", "Run the hole the other way", true};
    Switch lines_{this, "lines", "Show the path and its points", true};
    // Every third corner of a heptagon, so the loop goes round three times.
    Number coordinates_[14] = {coordinate("x1", 0),      coordinate("y1", 1.04),   coordinate("x2", -0.451),
                               coordinate("y2", -0.937), coordinate("x3", 0.813),  coordinate("y3", 0.648),
                               coordinate("x4", -1.014), coordinate("y4", -0.231), coordinate("x5", 1.014),
                               coordinate("y5", -0.231), coordinate("x6", -0.813), coordinate("y6", 0.648),
                               coordinate("x7", 0.451),  coordinate("y7", -0.937)};

    struct Held {
        int side;
        std::size_t point;
    };
    std::optional<Held> held_;
    Rule rules_[2] = {{"non-zero", 0xFF, palette::gold, rgb(0xf2486b), drawing::text("NON-ZERO")},
                      {"even-odd", 0x01, rgb(0x3be0c4), rgb(0x7a5cf0), drawing::text("EVEN-ODD")}};
    Mesh handle_ = MeshData()
                       .add(shapes::disc(20), scaling(0.042f), palette::paper)
                       .add(shapes::disc(20), scaling(0.024f), palette::night);
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<PathFill>();
}

}  // namespace lab
