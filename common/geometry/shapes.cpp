#include "geometry/shapes.hpp"

#include <cmath>
#include <functional>

namespace lab::shapes {
namespace {

// A grid over u and v in 0..1, facing where u runs right and v up. Triangles that collapse are left out.
MeshData surface(int columns, int rows, const std::function<Vertex(float u, float v)>& vertex_at) {
    MeshData mesh;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const vec2 uv = vec2(column, row) / vec2(columns, rows);
            mesh.vertices.push_back(vertex_at(uv.x, uv.y));
            mesh.vertices.back().uv = uv;
        }
    }
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const auto at = [&](std::uint32_t index) { return mesh.vertices[index].position; };
        if (at(a) == at(b) || at(b) == at(c) || at(c) == at(a)) return;
        for (const std::uint32_t index : {a, b, c}) mesh.indices.push_back(index);
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t low = row * (columns + 1) + column;
            const std::uint32_t high = low + columns + 1;
            add_triangle(low, low + 1, high + 1);
            add_triangle(low, high + 1, high);
        }
    }
    return mesh;
}

vec3 around_y(float turns) {
    const vec2 point = on_circle(turns);
    return {point.x, 0, -point.y};
}

// Built from exact axes, so that neighbouring faces share their corners to the last bit.
MeshData six_faces(const MeshData& front) {
    MeshData mesh;
    for (const vec3 out : {z_axis, x_axis, -z_axis, -x_axis, y_axis, -y_axis}) {
        const vec3 up = out.y == 0 ? y_axis : -z_axis;
        mesh.add(front, mat4(mat3(glm::cross(up, out), up, out)));
    }
    return mesh;
}

// The curve must turn about the z axis and never point along it.
MeshData tube(int sections, int sides, float radius, vec3 (*curve)(float turns)) {
    return surface(sections, sides, [&](float u, float v) {
        u -= std::floor(u);
        const vec3 along = glm::normalize(curve(u + 0.001f) - curve(u - 0.001f));
        const vec3 outward = glm::normalize(glm::cross(along, z_axis));
        const vec2 around = on_circle(v);
        const vec3 normal = around.x * outward + around.y * glm::cross(outward, along);
        return Vertex{curve(u) + radius * normal, normal};
    });
}

}  // namespace

MeshData quad() {
    return MeshData().add_fan({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}});
}

MeshData disc(int sides) {
    std::vector<vec3> corners{vec3(0)};
    for (int i = 0; i <= sides; ++i) corners.emplace_back(on_circle(static_cast<float>(i) / sides), 0);
    return MeshData().add_fan(corners);
}

MeshData ring(float inner_radius, int sides) {
    return surface(sides, 1,
                   [&](float u, float v) { return Vertex{{on_circle(u) * (v > 0 ? inner_radius : 1), 0}}; });
}

MeshData star(int points, float inner_radius) {
    std::vector<vec3> corners{vec3(0)};
    for (int i = 0; i <= 2 * points; ++i) {
        const float turns = 0.25f + static_cast<float>(i % (2 * points)) / (2 * points);
        corners.emplace_back(on_circle(turns) * (i % 2 == 0 ? 1 : inner_radius), 0);
    }
    return MeshData().add_fan(corners);
}

MeshData cover() {
    return MeshData().add_fan({{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}});
}

MeshData cube() {
    return six_faces(MeshData().add(quad(), translation(z_axis)));
}

MeshData rounded_cube(float corner_radius) {
    constexpr float inset[] = {0, 0.55f, 1, 1, 0.55f, 0};  // two strips for each half of a rounded edge
    const auto coordinate = [&](float t) {
        return (t < 0.5f ? -1 : 1) * (1 - corner_radius * inset[std::lround(t * 5)]);
    };
    return six_faces(surface(5, 5, [&](float u, float v) {
        const vec3 on_face{coordinate(u), coordinate(v), 1};
        const vec3 on_core = glm::clamp(on_face, corner_radius - 1, 1 - corner_radius);
        const vec3 normal = glm::normalize(on_face - on_core);
        return Vertex{on_core + corner_radius * normal, normal};
    }));
}

MeshData sphere(int sides) {
    return surface(sides, sides / 2, [](float u, float v) {
        const float radius = v == 0 || v == 1 ? 0 : std::sin(pi * v);
        const vec3 point = around_y(u) * radius - y_axis * std::cos(pi * v);
        return Vertex{point, point};
    });
}

MeshData cylinder(int sides, float top_radius) {
    MeshData mesh = surface(sides, 1, [&](float u, float v) {
        return Vertex{around_y(u) * (v > 0 ? top_radius : 1) + y_axis * (2 * v - 1),
                      glm::normalize(around_y(u) + y_axis * ((1 - top_radius) / 2))};
    });
    mesh.add(surface(sides, 1, [](float u, float v) { return Vertex{around_y(u) * v - y_axis, -y_axis}; }));
    if (top_radius == 0) return mesh;
    return mesh.add(surface(sides, 1, [&](float u, float v) {
        return Vertex{around_y(u) * (top_radius * (1 - v)) + y_axis, y_axis};
    }));
}

MeshData cone(int sides) {
    return cylinder(sides, 0);
}

MeshData torus(float tube_radius, int sides) {
    const auto circle = [](float turns) { return vec3(on_circle(turns), 0); };
    const float radius = 1 - tube_radius;
    return MeshData().add(tube(sides, sides * 3 / 8, tube_radius / radius, circle), scaling(radius));
}

MeshData knot(int sections) {
    return tube(sections, 14, 0.19f, [](float turns) {
        const vec2 wobble = on_circle(3 * turns);
        return vec3(on_circle(2 * turns) * (0.56f + 0.25f * wobble.x), 0.27f * wobble.y);
    });
}

}  // namespace lab::shapes
