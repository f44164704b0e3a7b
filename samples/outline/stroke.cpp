#include "stroke.hpp"

#include <cmath>
#include <unordered_map>

namespace lab {
namespace {

// Positions are in pixels from the middle of the picture, with the depth in z.
class Pen {
public:
    Pen(ivec2 picture_size, float radius) : half_size_(vec2(picture_size) / 2.f), radius_(radius) {}

    vec3 on_screen(const vec4& clip) const { return vec3(clip) / clip.w * vec3(half_size_, 1); }

    void band(vec3 from, vec3 to, float heading) {
        const vec2 left = on_circle(heading + 0.25f);
        fan({offset(from, left), offset(from, -left), offset(to, -left), offset(to, left)});
    }

    // Fills the gap that two bands leave on the outside of a bend. Headings point away from it, in turns.
    void wedge(vec3 corner, float heading, float other_heading) {
        constexpr float overlap = 0.01f;  // with the bands, so that rounding leaves no crack
        const float between = std::remainder(other_heading - heading, 1.0f);
        const float sweep = 0.5f - std::abs(between) + 2 * overlap;
        const float first = heading + between / 2 + 0.5f - sweep / 2;
        // Enough steps to stay within a tenth of a pixel of the arc.
        const int steps = 1 + static_cast<int>(sweep * 7 * std::sqrt(radius_));
        corners_.assign(1, offset(corner, {}));
        for (int i = 0; i <= steps; ++i)
            corners_.push_back(offset(corner, on_circle(first + sweep * i / steps)));
        mesh.add_fan(corners_);
    }

    MeshData mesh;

private:
    vec3 offset(vec3 point, vec2 direction) const {
        return {(vec2(point) + radius_ * direction) / half_size_, point.z};
    }
    void fan(std::initializer_list<vec3> corners) { mesh.add_fan(corners_ = corners); }

    vec2 half_size_;
    float radius_;
    std::vector<vec3> corners_;
};

// Shortens a segment to its part in front of the near plane, where z > -w.
vec4 cut_at_near_plane(const vec4& end, const vec4& other_end) {
    const float height = end.z + end.w;
    return height >= 0 ? end : glm::mix(end, other_end, height / (height - other_end.z - other_end.w));
}

}  // namespace

MeshData stroke_silhouette(const EdgeGraph& graph, const mat4& model, const View& view, ivec2 picture_size,
                           float radius) {
    const mat4 to_clip = view.to_clip() * model;
    Pen pen(picture_size, radius);

    // An edge's end waits here for the next edge that meets it.
    std::unordered_map<std::uint32_t, std::pair<vec3, float>> loose_ends;
    const auto join = [&](std::uint32_t point, vec3 at, float heading) {
        const auto [waiting, is_first] = loose_ends.try_emplace(point, at, heading);
        if (is_first) return;
        pen.wedge(at, heading, waiting->second.second);
        loose_ends.erase(waiting);
    };

    for (const Edge& edge : graph.silhouette(transform_point(glm::inverse(model), view.eye()))) {
        const vec4 a = to_clip * vec4(graph.points[edge.from], 1);
        const vec4 b = to_clip * vec4(graph.points[edge.to], 1);
        if (a.z < -a.w && b.z < -b.w) continue;
        const vec3 from = pen.on_screen(cut_at_near_plane(a, b));
        const vec3 to = pen.on_screen(cut_at_near_plane(b, a));
        if (glm::distance(vec2(from), vec2(to)) < 0.001f) continue;  // seen end on, it has no heading

        const float heading = std::atan2(to.y - from.y, to.x - from.x) / (2 * pi);
        pen.band(from, to, heading);
        if (a.z >= -a.w) join(edge.from, from, heading);
        if (b.z >= -b.w) join(edge.to, to, heading + 0.5f);
    }
    for (const auto& [point, end] : loose_ends) pen.wedge(end.first, end.second, end.second);
    return std::move(pen.mesh);
}

}  // namespace lab
