#include "paths.hpp"

#include <cmath>

#include "look/drawing.hpp"

namespace lab {
namespace {

vec2 point_on(const Curve& curve, float t) {
    const float s = 1 - t;
    return s * s * (s * curve[0] + 3 * t * curve[1]) + t * t * (3 * s * curve[2] + t * curve[3]);
}

// At each point the loop runs parallel to the line between that point's neighbours.
Contour loop_through(const std::vector<vec2>& points, float roundness) {
    const auto point = [&](std::size_t i) { return points[i % points.size()]; };
    Contour contour;
    for (std::size_t i = points.size(); i < 2 * points.size(); ++i) {
        contour.push_back({point(i), point(i) + roundness * (point(i + 1) - point(i - 1)),
                           point(i + 1) - roundness * (point(i + 2) - point(i)), point(i + 1)});
    }
    return contour;
}

// `direction` is 1 for counter-clockwise, and -1 for clockwise.
Contour circle(vec2 center, float radius, float direction) {
    std::vector<vec2> points;
    for (const float turns : {0.f, 0.25f, 0.5f, 0.75f})
        points.push_back(center + radius * on_circle(direction * turns));
    return loop_through(points, 0.276f);
}

}  // namespace

std::vector<Polygon> flatten(const Path& path, float tolerance) {
    std::vector<Polygon> polygons;
    for (const Contour& contour : path) {
        Polygon& polygon = polygons.emplace_back(1, contour[0][0]);
        for (const Curve& curve : contour) {
            // Wang's formula: the error falls with the square of the number of pieces.
            const float bend = std::max(glm::length(curve[0] - 2.f * curve[1] + curve[2]),
                                        glm::length(curve[1] - 2.f * curve[2] + curve[3]));
            const int pieces = 1 + static_cast<int>(std::sqrt(0.75f * bend / tolerance));
            for (int i = 1; i <= pieces; ++i) polygon.push_back(point_on(curve, 1.0f * i / pieces));
        }
    }
    return polygons;
}

Path ornament(const std::vector<vec2>& points, float time, bool hole_reversed) {
    const vec2 center = 0.04f * vec2(std::sin(0.5f * time), std::sin(0.7f * time));
    return {loop_through(points, 0.22f + 0.07f * std::sin(0.6f * time)), circle(center, 0.9f, 1),
            circle(center, 0.76f, hole_reversed ? -1 : 1)};
}

Path heart() {
    const vec2 tip{0, -0.95f}, notch{0, 0.42f};
    return {{{tip, {1.75f, 0.2f}, {0.6f, 1.35f}, notch}, {notch, {-0.6f, 1.35f}, {-1.75f, 0.2f}, tip}}};
}

MeshData trace(const Path& path, float tolerance) {
    MeshData mesh;
    for (const Polygon& polygon : flatten(path, tolerance)) mesh.add(drawing::line(polygon, 0.009f));
    for (const Contour& contour : path) {
        for (const Curve& curve : contour) {
            const vec3 middle(point_on(curve, 0.5f), 0);
            const vec3 chord = vec3(point_on(curve, 0.51f), 0) - middle;
            const vec3 ahead = chord * (0.03f / std::max(glm::length(chord), 1e-6f));
            const vec3 left = 0.75f * glm::cross(z_axis, ahead);
            mesh.add_fan({middle + ahead, middle - ahead + left, middle - ahead - left});
        }
    }
    return mesh;
}

}  // namespace lab
