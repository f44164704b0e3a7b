// Polygons into triangles: a fan if that will do, and otherwise by clipping ears.
#include <algorithm>

#include "files/model_soup.hpp"

namespace lab::model {
namespace {

using glm::dvec3;

// Clipping ears takes time in the square of this.
constexpr std::size_t most_concave_corners = 10'000;

struct Outline {
    const std::vector<dvec3>& points;
    dvec3 normal{};

    // Positive if the way from a by b to c bends left, as the polygon does on the whole.
    double bend(Corner a, Corner b, Corner c) const {
        return glm::dot(normal,
                        glm::cross(points[b.point] - points[a.point], points[c.point] - points[b.point]));
    }

    // A corner that coincides with one of the triangle's does not count: a cut to a hole makes those.
    bool holds(Corner a, Corner b, Corner c, Corner other) const {
        return bend(c, a, other) >= 0 && bend(a, b, other) >= 0 && bend(b, c, other) >= 0 &&
               points[other.point] != points[a.point] && points[other.point] != points[b.point] &&
               points[other.point] != points[c.point];
    }
};

void clip_ears(const Outline& outline, std::vector<Corner> left, std::vector<Corner>& corners) {
    std::size_t tried = 0;
    for (std::size_t at = 0; left.size() >= 3; at = (at + 1) % left.size()) {
        const Corner a = left[(at + left.size() - 1) % left.size()], b = left[at],
                     c = left[(at + 1) % left.size()];
        const auto is_inside = [&](Corner other) { return outline.holds(a, b, c, other); };
        // A polygon that crosses itself may have no ear. From then on any corner is taken.
        if (tried < left.size()) {
            const bool is_ear =
                outline.bend(a, b, c) >= 0 && std::none_of(left.begin(), left.end(), is_inside);
            tried = is_ear ? 0 : tried + 1;
            if (!is_ear) continue;
        }
        corners.insert(corners.end(), {a, b, c});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
    }
}

}  // namespace

Problem triangulate(std::span<const Corner> polygon, Soup& soup) {
    const std::size_t count = polygon.size();
    Outline outline{soup.points};
    bool fan_fits = true;
    if (count > 3) {
        const dvec3 first = soup.points[polygon[0].point];
        for (std::size_t i = 2; i < count; ++i)
            outline.normal +=
                glm::cross(soup.points[polygon[i - 1].point] - first, soup.points[polygon[i].point] - first);
        // Rounding makes straight stretches wobble. That much of an overlap cannot be seen.
        const double wobble = -1e-9 * glm::dot(outline.normal, outline.normal);
        for (std::size_t i = 2; i < count && fan_fits; ++i)
            fan_fits = outline.bend(polygon[0], polygon[i - 1], polygon[i]) >= wobble;
    }
    if (fan_fits) {
        for (std::size_t i = 2; i < count; ++i) {
            for (const std::size_t corner : {std::size_t{0}, i - 1, i})
                soup.corners.push_back(polygon[corner]);
        }
    } else if (count <= most_concave_corners) {
        clip_ears(outline, {polygon.begin(), polygon.end()}, soup.corners);
    } else {
        return "a concave face has more than 10,000 corners. Export the model as triangles.";
    }
    return {};
}

}  // namespace lab::model
