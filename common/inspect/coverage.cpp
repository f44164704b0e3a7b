#include "inspect/coverage.hpp"

#include <cmath>

namespace lab {
namespace {

using glm::dvec3;

// Far more than a rasteriser moves a vertex when it snaps it to its grid.
constexpr double margin_in_pixels = 0.25;

// (x, y, w), with x / w and y / w in pixels from the pixel's centre. Nothing is divided by w, so a triangle
// that reaches behind the eye needs no clipping.
struct Corner {
    dvec3 at;
    unsigned outside;  // a bit for each side of the pixel that the corner is beyond
};

Corner corner_near(ivec2 pixel, ivec2 picture_size, const vec4& clip) {
    const double w = clip.w;
    const double x = (clip.x + w) * picture_size.x / 2 - (pixel.x + 0.5) * w;
    const double y = (clip.y + w) * picture_size.y / 2 - (pixel.y + 0.5) * w;
    const double margin = margin_in_pixels * w;
    return {{x, y, w},
            (x < -margin ? 1u : 0) | (x > margin ? 2u : 0) | (y < -margin ? 4u : 0) | (y > margin ? 8u : 0)};
}

}  // namespace

std::span<const vec4> take_positions(const Pass& pass, std::span<const vec4>& positions) {
    std::size_t count = 0;
    for (const Draw& draw : pass.draws) count += draw.mesh.data().vertices.size() * draw.instances;
    return std::exchange(positions, positions.subspan(count)).first(count);
}

std::vector<Candidate> candidates_at(ivec2 pixel, ivec2 picture_size, const Pass& pass,
                                     std::span<const vec4> positions) {
    std::vector<Candidate> found;
    std::vector<Corner> corners;
    const auto consider = [&](const Triangle& triangle, const std::uint32_t* index) {
        const Corner &a = corners[index[0]], &b = corners[index[1]], &c = corners[index[2]];
        if (a.outside & b.outside & c.outside) return;

        // Each edge as a line: its z, over the length of its xy, is the pixel's distance from it.
        const dvec3 edges[] = {glm::cross(b.at, c.at), glm::cross(c.at, a.at), glm::cross(a.at, b.at)};
        double nearest = HUGE_VAL, farthest = -HUGE_VAL, depth = 0;
        for (int i = 0; i < 3; ++i) {
            const double distance = edges[i].z / glm::length(glm::dvec2(edges[i]));
            nearest = std::min(nearest, distance);
            farthest = std::max(farthest, distance);
            depth += edges[i].z * positions[index[i]].z;
        }
        const double area = glm::dot(edges[0], a.at);
        const bool counter_clockwise = area > 0;
        const bool front = counter_clockwise == (pass.state.front_face == Winding::CounterClockwise);
        const bool culled = pass.state.culls(front ? Side::Front : Side::Back);
        const double inside_by = counter_clockwise ? nearest : -farthest;
        // Snapping can turn a sliver over, so either winding may put the pixel inside it.
        if (nearest < -margin_in_pixels && farthest > margin_in_pixels) return;
        if (culled && inside_by > margin_in_pixels) return;
        found.push_back({triangle, !culled && inside_by > 1e-3 ? std::optional(depth / area) : std::nullopt});
    };

    for (std::size_t draw = 0; draw < pass.draws.size(); ++draw) {
        const MeshData& mesh = pass.draws[draw].mesh.data();
        for (int instance = 0; instance < pass.draws[draw].instances; ++instance) {
            corners.clear();
            for (const vec4& clip : positions.first(mesh.vertices.size())) {
                corners.push_back(corner_near(pixel, picture_size, clip));
            }
            for (std::size_t i = 0; i < mesh.triangle_count(); ++i)
                consider({draw, instance, i}, &mesh.indices[3 * i]);
            positions = positions.subspan(mesh.vertices.size());
        }
    }
    return found;
}

}  // namespace lab
