// Makes a mesh that a sample can trust out of whatever triangles a file held.
#include <algorithm>
#include <cmath>
#include <utility>

#include "files/model_soup.hpp"
#include "geometry/edges.hpp"

namespace lab::model {
namespace {

using glm::dvec3;

// Where the file has no normals, faces that meet at less than 42 degrees are shaded as one smooth surface, so
// an octagon keeps its edges.
constexpr float crease_cosine = 0.743f;
// The file's own normals count as the same within 2 degrees.
constexpr float same_cosine = 0.9994f;

// Only what the triangles use is measured: a stray point must not shrink the model.
Problem fit(std::vector<dvec3> points, const std::vector<Corner>& corners, MeshData& fitted) {
    dvec3 low(HUGE_VAL), high(-HUGE_VAL);
    for (const Corner& corner : corners) {
        const dvec3& point = points[corner.point];
        if (!std::isfinite(point.x + point.y + point.z))
            return "A vertex's position is infinite or not a number.";
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const dvec3 half = high / 2.0 - low / 2.0, center = low + half;
    const double scale = 1 / std::max({half.x, half.y, half.z, 1e-300});
    fitted.vertices.reserve(points.size());
    for (const dvec3& point : points) fitted.vertices.push_back({(point - center) * scale});
    return {};
}

struct Surface {
    std::vector<vec3> points;
    std::vector<Corner> corners;

    vec3 at(std::size_t corner) const { return points[corners[corner].point]; }
    // Twice the area, along the normal.
    vec3 area_at(std::size_t first) const {
        return glm::cross(at(first + 1) - at(first), at(first + 2) - at(first));
    }
};

// A triangle that has collapsed to an edge goes. A flat one with three corners stays: it seals a seam.
Surface welded(const MeshData& fitted, std::vector<Corner> corners) {
    Surface surface;
    const std::vector<std::uint32_t> point_of = weld(fitted, surface.points);
    for (Corner& corner : corners) corner.point = point_of[corner.point];
    std::size_t kept = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Corner a = corners[i], b = corners[i + 1], c = corners[i + 2];
        if (a.point == b.point || b.point == c.point || c.point == a.point) continue;
        for (const Corner& corner : {a, b, c}) corners[kept++] = corner;
    }
    corners.resize(kept);
    surface.corners = std::move(corners);
    return surface;
}

struct Measures {
    dvec3 facing{};  // nothing is left of it if the surface is closed
    double area = 0, volume = 0;

    explicit Measures(const Surface& surface) {
        for (std::size_t i = 0; i < surface.corners.size(); i += 3) {
            const dvec3 own = surface.area_at(i);
            facing += own;
            area += glm::length(own);
            volume += glm::dot(own, dvec3(surface.at(i)));
        }
    }
    // An open sheet has no inside, and is left as it is.
    bool inside_out() const { return volume < -1e-6 * area && glm::length(facing) < 0.01 * area; }
};

vec3 unit(vec3 direction, vec3 otherwise) {
    const float length = glm::length(direction);
    return length > 1e-18f && std::isfinite(length) ? direction / length : otherwise;
}

// Worked-out normals count by this, so it does not matter how a polygon was cut into triangles.
float angle_at(const Surface& surface, std::size_t corner) {
    const std::size_t first = corner - corner % 3;
    const auto side = [&](std::size_t step) {
        return unit(surface.at(first + (corner + step) % 3) - surface.at(corner), x_axis);
    };
    return std::acos(glm::clamp(glm::dot(side(1), side(2)), -1.f, 1.f));
}

// A point gets one vertex for each smooth surface that meets there.
MeshData shaded(const Surface& surface, const std::vector<vec3>& normals) {
    struct Smooth {
        vec3 first_normal, sum;
        std::uint32_t point, next;
    };
    std::vector<Smooth> smooths;
    smooths.reserve(surface.points.size());
    std::vector<std::uint32_t> first_at(surface.points.size(), none);
    MeshData mesh;
    mesh.indices.reserve(surface.corners.size());
    vec3 face{};
    for (std::size_t i = 0; i < surface.corners.size(); ++i) {
        const Corner& corner = surface.corners[i];
        if (i % 3 == 0) face = unit(surface.area_at(i), y_axis);
        const vec3 given = corner.normal < normals.size() ? unit(normals[corner.normal], vec3(0)) : vec3(0);
        const float agreement = glm::dot(given, face);
        const bool usable = agreement != 0;
        const vec3 normal = !usable ? face : agreement < -0.3f ? -given : given;

        std::uint32_t at = first_at[corner.point];
        while (at != none &&
               glm::dot(smooths[at].first_normal, normal) < (usable ? same_cosine : crease_cosine))
            at = smooths[at].next;
        if (at == none) {
            at = static_cast<std::uint32_t>(smooths.size());
            smooths.push_back({normal, vec3(0), corner.point, std::exchange(first_at[corner.point], at)});
        }
        smooths[at].sum += usable ? normal : normal * angle_at(surface, i);
        mesh.indices.push_back(at);
    }
    mesh.vertices.reserve(smooths.size());
    for (const Smooth& smooth : smooths)
        mesh.vertices.push_back({surface.points[smooth.point], unit(smooth.sum, smooth.first_normal)});
    return mesh;
}

}  // namespace

Problem finish(Soup soup, const std::function<void(float)>& progress, MeshData& mesh) {
    if (soup.corners.empty()) return "It has no faces. Points, lines and curves alone cannot be shown.";
    progress(share_of_parsing);
    MeshData fitted;
    if (Problem problem = fit(std::move(soup.points), soup.corners, fitted)) return problem;
    Surface surface = welded(std::exchange(fitted, {}), std::move(soup.corners));

    progress(0.8f);
    const Measures measures(surface);
    if (measures.area == 0) return "None of its triangles has any area.";
    if (measures.inside_out()) {
        for (std::size_t i = 0; i < surface.corners.size(); i += 3)
            std::swap(surface.corners[i], surface.corners[i + 1]);
    }
    mesh = shaded(surface, soup.normals);
    progress(1);
    return {};
}

}  // namespace lab::model
