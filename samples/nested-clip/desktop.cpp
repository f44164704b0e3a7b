#include "desktop.hpp"

#include <cmath>

#include "geometry/shapes.hpp"
#include "look/drawing.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"
#include "text/text.hpp"

namespace lab {
namespace {

using drawing::at;

constexpr int deepest = 8;
constexpr float row_height = 0.26f;
constexpr Color accents[] = {palette::coral, palette::gold, palette::teal, palette::violet};
// For levels 2 to 8.
constexpr Color card_colors[] = {rgb(0x6a5ae0),   palette::blue, palette::teal, palette::gold,
                                 palette::orange, rgb(0xf2566b), palette::paper};

Box box(vec2 half_size, float radius, const Color& color) {
    return {half_size, radius, color, drawing::rounded_box(half_size, radius)};
}

MeshData bar(vec2 from, float length, float width) {
    return drawing::line({from, from + vec2(length, 0)}, width);
}

Draw art(const Mesh& mesh, const mat4& place, const Color& tint = white) {
    return {mesh, place, tint, programs::flat};
}

// Artwork that repeats every `period` can scroll for ever.
float wrapped(float scroll, float period) {
    return scroll - period * std::floor(scroll / period);
}

MeshData heading(int level, const Color& color) {
    const Color ink = level == deepest ? palette::night : white;
    return MeshData()
        .add(props::box({-1.3f, 0.62f, 0}, {1.3f, 1.2f, 0}), identity, glm::mix(color, palette::night, 0.25f))
        .add(drawing::text(format_number(level)), at({-0.85f, 0.79f}, 0.17f), ink)
        .add(drawing::rounded_box({0.3f, 0.03f}, 0.03f), at({-0.35f, 0.79f}), glm::mix(color, white, 0.4f));
}

}  // namespace

Desktop::Desktop()
    : window_{box({1.76f, 1.1f}, 0.12f, palette::dusk), box({1.12f, 1.62f}, 0.12f, palette::dusk)},
      list_(box({0.5f, 0.45f}, 0.12f, palette::paper)),
      picture_(box({0.5f, 0.45f}, 0.12f, palette::sky)),
      porthole_(box({0.24f, 0.24f}, 0.24f, palette::paper)) {
    for (const Color& color : card_colors) {
        headings_.emplace_back(heading(static_cast<int>(cards_.size()) + 2, color));
        cards_.push_back(box({1.08f, 0.95f}, 0.2f, color));
    }
    const MeshData disc = shapes::disc(24);
    MeshData buttons, rows, dots, hills, stripes;
    for (int i = 0; i < 3; ++i) buttons.add(disc, at({0.1f * i, 0}, 0.03f), accents[i]);
    for (int i = 0; i < 9; ++i) {
        const float y = 0.55f - row_height * i;
        rows.add(disc, at({-0.33f, y}, 0.09f), accents[i % 4])
            .add(bar({-0.16f, y + 0.04f}, 0.3f + 0.5f * props::noise(i % 4), 0.04f), identity, palette::slate)
            .add(bar({-0.16f, y - 0.04f}, 0.2f + 0.3f * props::noise(i % 4 + 7), 0.03f), identity,
                 palette::sand);
        const vec2 start{-0.92f, 1.0f - row_height * i};
        dots.add(shapes::disc(16), at(start, 0.065f)).add(bar(start + vec2(0.15f, 0), 0.45f, 0.05f));
        stripes.add(props::box({-0.035f, -0.4f, 0}, {0.035f, 0.4f, 0}), at({0.14f * (i - 4), 0}));
    }
    for (const float x : {-1.2f, 0.f, 1.2f}) {
        hills.add(shapes::disc(4), at({x, -0.5f}, 0.68f), palette::violet)
            .add(shapes::disc(4), at({x + 0.55f, -0.5f}, 0.5f), palette::slate);
    }
    for (int i = -2; i <= 3; ++i)
        hills.add(shapes::disc(40), at({0.6f * i, -0.72f}, 0.5f), i % 2 ? palette::pine : palette::moss);
    buttons_ = std::move(buttons);
    rows_ = std::move(rows);
    dots_ = std::move(dots);
    hills_ = std::move(hills);
    stripes_ = std::move(stripes);
    sun_ = MeshData().add(shapes::disc(40), scaling(0.22f), palette::gold);
}

// Each card holds the next, turned a little further, and hanging over its edge.
Pane Desktop::card(int level, const Pose& pose) const {
    const Box& own = cards_[level - 2];
    const float swing = std::sin(1.7f * pose.scroll + level);
    Pane panel{"card",
               own,
               at({0.19f, -0.22f + 0.04f * swing}, 0.8f, pose.tilt * (1 + 0.2f * swing)),
               {art(dots_, at({0, wrapped(pose.scroll * (level % 2 ? 1 : -1), row_height)}),
                    glm::mix(own.color, level == deepest ? palette::clay : white, 0.45f)),
                art(headings_[level - 2], identity)}};
    if (level < deepest) panel.children.push_back(card(level + 1, pose));
    if (level == 2 || level == 4) {
        panel.children.push_back({"porthole",
                                  porthole_,
                                  at(level == 2 ? vec2(-0.92f, -0.8f) : vec2(0.6f, 0.86f), 1.2f, 35),
                                  {art(stripes_, at({wrapped(pose.scroll, 0.14f), 0}), palette::coral)}});
    }
    return panel;
}

Pane Desktop::list(const Pose& pose) const {
    return {"list",
            list_,
            at(pose.tall ? vec2(-0.54f, 0.99f) : vec2(-1.17f, 0.43f)),
            {art(rows_, at({0, wrapped(pose.scroll, 4 * row_height)}))}};
}

Pane Desktop::picture(const Pose& pose) const {
    return {"picture",
            picture_,
            at(pose.tall ? vec2(0.54f, 0.99f) : vec2(-1.17f, -0.56f)),
            {art(sun_, at({0.38f, 0.33f})), art(hills_, at({-wrapped(pose.scroll, 1.2f), 0}))}};
}

Pane Desktop::window(const Pose& pose) const {
    const Box& own = window_[pose.tall];
    Pane first_card = card(2, pose);
    first_card.place = at(pose.tall ? vec2(0, -0.55f) : vec2(0.55f, -0.04f), pose.tall ? 0.97f : 1.04f);
    return {"window",
            own,
            identity,
            {art(buttons_, at(own.half_size * vec2(-1, 1) + vec2(0.15f, -0.1f)))},
            {list(pose), picture(pose), std::move(first_card)}};
}

}  // namespace lab
