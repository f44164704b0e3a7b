// Nested clipping: the stencil holds how many open panels a pixel is inside. Entering a panel adds one, and
// leaving it takes that one away again, so the buffer is never cleared in between.
#include "app/sample.hpp"
#include "desktop.hpp"
#include "look/drawing.hpp"
#include "look/palette.hpp"

namespace lab {
namespace {

// Only pixels inside the parent hold `level - 1`, so a panel that overhangs is cut to its parent.
constexpr StencilState push(int level) {
    return stencil::equal_then(level - 1, Op::IncrementClamp);
}

// Exactly the pixels that the push raised hold `level`, so this undoes it and nothing else.
constexpr StencilState pop(int level) {
    return stencil::equal_then(level, Op::DecrementClamp);
}

Draw placed_in(const mat4& place, Draw draw) {
    draw.model = place * draw.model;
    return draw;
}

class NestedClip : public Sample {
public:
    void draw(Frame& frame) const override {
        frame.set_background(palette::night);
        const Pane window = desktop_.window({scroll_ + 0.09f * frame.time, tilt_, frame.aspect() < 1});
        frame.view = drawing::sheet(window.box.half_size + 0.09f, frame.area(), frame.size);

        if (method_ == Method::Stencil) {
            draw_clipped(frame, window, identity, 1);
        } else {
            draw_without_stencil(frame, window, identity, 1, frame.area());
        }
        if (extents_)
            add_extents(frame.pass("extents", "Trace each panel's whole edge", {.depth = depth::off}), window,
                        identity, 1);
    }

    void on_drag(const Pointer& pointer) override { scroll_by(2.4f * (pointer.moved.y - pointer.moved.x)); }
    void on_zoom(float amount) override { scroll_by(-amount); }
    void on_walk(vec2 seconds) override { scroll_by(-seconds.y); }

private:
    enum class Method { Stencil, Scissor, None };

    void draw_clipped(Frame& frame, const Pane& panel, const mat4& parent, int level) const {
        if (level > levels_) return;
        const mat4 place = parent * panel.place;
        const Draw shape{panel.box.mesh, place, panel.box.color, programs::solid};
        frame.begin_group(panel.key, name_of(panel, level));

        // The push paints the panel's background as well, which saves drawing the shape once more.
        const StencilState enter = test_parent_ ? push(level) : stencil::write(level);
        frame.pass("push", "Push its shape", {.stencil = enter, .depth = depth::off}).draw(shape);

        Pass& inside = frame.pass("contents", "Draw its contents",
                                  {.stencil = stencil::equal(level), .depth = depth::off});
        for (const Draw& one : panel.contents) inside.draw(placed_in(place, one));
        for (const Pane& child : panel.children) draw_clipped(frame, child, place, level + 1);

        // Without this, the next sibling would find holes in its parent, and take this panel for itself.
        if (pop_) {
            frame
                .pass("pop", "Pop its shape",
                      {.stencil = pop(level), .depth = depth::off, .color_write = false})
                .draw(shape);
        }
        frame.end_group();
    }

    // A scissor box is free, but it is upright and has square corners.
    void draw_without_stencil(Frame& frame, const Pane& panel, const mat4& parent, int level,
                              Rect box) const {
        if (level > levels_) return;
        const mat4 place = parent * panel.place;
        if (method_ == Method::Scissor)
            box = intersection(box, frame.view.pixels_under(panel.box.mesh, place, frame.size));

        frame.begin_group(panel.key, name_of(panel, level));
        Pass& pass =
            frame.pass("contents", "Draw it and its contents", {.depth = depth::off, .scissor = box});
        pass.draw({panel.box.mesh, place, panel.box.color, programs::solid});
        for (const Draw& one : panel.contents) pass.draw(placed_in(place, one));
        for (const Pane& child : panel.children) draw_without_stencil(frame, child, place, level + 1, box);
        frame.end_group();
    }

    void add_extents(Pass& pass, const Pane& panel, const mat4& parent, int level) const {
        if (level > levels_) return;
        const mat4 place = parent * panel.place;
        std::vector<vec2> edge;
        for (const Vertex& vertex : std::span(panel.box.mesh.data().vertices).subspan(1))
            edge.emplace_back(transform_point(place, vertex.position));
        pass.draw({drawing::line(edge, 0.006f), identity, white, programs::solid});
        for (const Pane& child : panel.children) add_extents(pass, child, place, level + 1);
    }

    static std::string name_of(const Pane& panel, int level) {
        return concat({"Level ", format_number(level), ": the ", panel.key});
    }

    void scroll_by(float distance) { scroll_.assign(scroll_ + distance); }

    Choice<Method> method_{this, "method", "Clip with", {"stencil", "scissor", "nothing"}};
    Switch pop_{this, "pop", "Pop each panel", true, method_.when(Method::Stencil)};
    Switch test_parent_{this, "test_parent", "Push only inside the parent", true,
                        method_.when(Method::Stencil)};
    Number levels_{this, "levels", "Levels", {8, 1, 8, true}};
    Number tilt_{this, "tilt", "Tilt in degrees", {9, -45, 45}};
    Switch extents_{this, "extents", "Show what is cut off", false};
    Number scroll_{this, "scroll", "Scroll", {0, -100, 100}, tucked_away};
    Desktop desktop_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<NestedClip>();
}

}  // namespace lab
