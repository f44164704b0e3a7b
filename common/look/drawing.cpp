#include "look/drawing.hpp"

#include "geometry/shapes.hpp"
#include "text/text.hpp"

namespace lab::drawing {
namespace {

// Pen strokes on a grid of 4 by 6: each pair of digits is a point, and a space lifts the pen.
constexpr std::string_view characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";
constexpr std::string_view glyphs =
    "002640 1232,00063645443303 3342413000,4536160501103041,00062644422000,46060040 0333,460600 0333,"
    "45361605011030414323,0006 4046 0343,2026 1030 1636,4641301001,0006 4602 1340,060040,0006224640,00064046,"
    "100105163645413010,00063645433202,100105163645413010 2240,00063645443303 2340,"
    "453616050413334241301001,0646 2620,060110304146,062046,0610243046,0046 0640,062346 2320,06460040,"
    "100105163645413010,152620,05163645440040,05163645443323 334241301001,30360242,460604344341301001,"
    "36160501103041423303,064610,130405163645443313 1302011030414233,10304145361605041343,0343 2125,1333";

vec2 extent(const Rect& box) {
    return glm::max(vec2(box.width, box.height), 1.0f);
}

}  // namespace

MeshData rounded_box(vec2 half_size, float radius) {
    constexpr int steps = 12;  // to a corner
    std::vector<vec3> corners{vec3(0)};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const vec2 center = glm::sign(on_circle((quarter + 0.5f) / 4)) * (half_size - radius);
        for (int i = 0; i <= steps; ++i)
            corners.emplace_back(center + radius * on_circle((quarter + 1.0f * i / steps) / 4), 0);
    }
    corners.push_back(corners[1]);
    return MeshData().add_fan(corners);
}

MeshData line(const std::vector<vec2>& points, float width) {
    const float radius = width / 2;
    const MeshData dot = shapes::disc(8);
    MeshData mesh;
    vec2 heading{};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i] == points[i - 1]) continue;
        const vec2 along = glm::normalize(points[i] - points[i - 1]);
        // Each piece overshoots by enough to close a bend of 45 degrees. Sharper ones get a dot.
        if (glm::dot(along, heading) < 0.7f) mesh.add(dot, at(points[i - 1], radius));
        const vec3 from(points[i - 1] - 0.41f * radius * along, 0), to(points[i] + 0.41f * radius * along, 0);
        const vec3 left = radius * vec3(-along.y, along.x, 0);
        mesh.add_fan({from + left, from - left, to - left, to + left});
        heading = along;
    }
    return mesh.add(dot, at(points.back(), radius));
}

MeshData text(std::string_view words) {
    constexpr float advance = 6.3f;
    const std::vector<std::string_view> strokes_of = split(glyphs, ',');
    MeshData mesh;
    vec2 pen{-2 - advance * (static_cast<float>(words.size()) - 1) / 2, -3};
    for (const char character : words) {
        const std::size_t index = characters.find(character);
        if (index != std::string_view::npos) {
            for (const std::string_view stroke : split(strokes_of[index], ' ')) {
                std::vector<vec2> points;
                for (std::size_t i = 0; i < stroke.size(); i += 2)
                    points.push_back((pen + vec2(stroke[i] - '0', stroke[i + 1] - '0')) / 6.0f);
                mesh.add(line(points, 0.17f));
            }
        }
        pen.x += advance;
    }
    return mesh;
}

mat4 at(vec2 position, float size, float degrees) {
    return translation({position, 0}) * rotation(degrees, z_axis) * scaling(size);
}

std::array<Rect, 2> halves(const Rect& area) {
    const auto [x, y, width, height] = area;
    if (width >= height) return {{{x, y, width / 2, height}, {x + width / 2, y, width - width / 2, height}}};
    return {{{x, y + height / 2, width, height - height / 2}, {x, y, width, height / 2}}};
}

View shrunk(const View& view, const Rect& box, ivec2 picture_size) {
    const vec2 share = extent(box) / vec2(picture_size);
    const vec2 center = 2.0f * vec2(box.x, box.y) / vec2(picture_size) + share - 1.0f;
    return {view.camera, placed({center, 0}, {share, 1}) * view.projection};
}

View sheet(vec2 half_size, const Rect& box, ivec2 picture_size) {
    const vec2 room = extent(box) / half_size;
    return shrunk({identity, scaling({std::min(room.x, room.y) / extent(box), 1})}, box, picture_size);
}

}  // namespace lab::drawing
