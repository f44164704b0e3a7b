#include "assembly.hpp"

#include "geometry/half_edges.hpp"
#include "geometry/shapes.hpp"
#include "look/palette.hpp"

namespace lab {
namespace {

// The box that the planes' outlines show.
constexpr vec3 outline_reach{2.55f, 1.75f, 1.75f};

// Turns an outline of (x, radius) points, which runs clockwise, about the x axis.
MeshData lathe(std::initializer_list<vec2> outline, int sides) {
    MeshData mesh;
    vec2 from = outline.end()[-1];
    for (const vec2 to : outline) {
        const vec2 normal = glm::normalize(vec2(from.y - to.y, to.x - from.x));
        for (int side = 0; side <= sides && from.y + to.y > 0; ++side) {
            const vec2 out = on_circle(static_cast<float>(side) / sides);
            const auto last = static_cast<std::uint32_t>(mesh.vertices.size());
            for (const vec2 end : {from, to})
                mesh.vertices.push_back({{end.x, end.y * out}, {normal.x, normal.y * out}});
            if (side == 0) continue;
            for (const int step : {-2, 0, 1, -2, 1, -1}) mesh.indices.push_back(last + step);
        }
        from = to;
    }
    return mesh;
}

MeshData round_the_shaft(MeshData mesh, const MeshData& item, const mat4& first, int count) {
    for (int i = 0; i < count; ++i) mesh.add(item, rotation(360.f * i / count, x_axis) * first);
    return mesh;
}

MeshData make_handle() {
    MeshData arrows = MeshData().add(shapes::sphere(12), scaling(0.075f));
    for (const float side : {-1.f, 1.f})
        arrows.add(shapes::cone(12), placed({0, 0.17f * side, 0}, {0.07f, 0.07f * side, 0.07f}));
    return arrows;
}

}  // namespace

mat4 Cut::face(std::span<const Cut> cuts, vec3 reach) const {
    vec3 high = reach;
    for (const Cut& other : cuts) high[other.axis] = other.offset;
    vec3 middle = (high - reach) / 2.f;
    middle[axis] = offset;
    const vec3 half = (high + reach) / 2.f;
    const int u = (axis + 1) % 3, v = (axis + 2) % 3;
    return {identity[u] * half[u], identity[v] * half[v], identity[axis], vec4(middle, 1)};
}

vec3 Cut::handle(std::span<const Cut> cuts) const {
    return transform_point(face(cuts, outline_reach), axis == 1 ? -y_axis : -x_axis);
}

Assembly::Assembly() : handle_(make_handle()), bar_(shapes::cube()) {
    const auto add = [&](std::string_view name, MeshData mesh, const Color& color) {
        parts_.push_back({name, {std::move(mesh), identity, color, programs::matte}});
    };
    add("housing",
        lathe({{-1.75f, 0.62f},
               {-1.75f, 1.5f},
               {-1.4f, 1.5f},
               {-1.4f, 1.2f},
               {-0.8f, 1.2f},
               {-0.5f, 1.55f},
               {0.8f, 1.55f},
               {1.1f, 1.2f},
               {2.1f, 1.2f},
               {2.1f, 0.85f},
               {0.95f, 0.85f},
               {0.65f, 1.28f},
               {-0.35f, 1.28f},
               {-0.65f, 0.85f},
               {-1.5f, 0.85f},
               {-1.5f, 0.62f}},
              32),
        palette::teal);
    // The teeth overlap the wheel, and the wheel the shaft.
    add("gear",
        round_the_shaft(lathe({{-0.2f, 0.3f}, {-0.2f, 0.88f}, {0.5f, 0.88f}, {0.5f, 0.3f}}, 20),
                        shapes::cube(), placed({0.15f, 0.95f, 0}, {0.27f, 0.2f, 0.13f}), 10),
        palette::coral);
    add("shaft",
        lathe({{-2.3f, 0}, {-2.3f, 0.36f}, {-1.5f, 0.36f}, {-1.5f, 0.46f}, {2.3f, 0.46f}, {2.3f, 0}}, 20),
        palette::paper);
    // This one is wholly inside the shaft.
    add("core", lathe({{-1.2f, 0}, {-0.9f, 0.24f}, {2.2f, 0.24f}, {2.2f, 0}}, 16), palette::violet);
    MeshData balls;
    for (const float x : {-1.1f, 1.45f})
        balls = round_the_shaft(balls, shapes::sphere(14), placed({x, 0.66f, 0}, vec3(0.25f)), 6);
    add("balls", balls, palette::gold);
}

std::vector<Part> Assembly::parts(float time) const {
    std::vector<Part> moved = parts_;
    for (Part& part : moved) {
        if (part.name != "housing")
            part.draw.model = rotation(12 * time, has_model() ? y_axis : x_axis) * part.draw.model;
    }
    return moved;
}

void Assembly::set_model(const Mesh& model) {
    // Even the corners of its box stay within reach as it turns.
    parts_ = {{"model", {model, scaling(1.6f), palette::teal, programs::matte}, hole_patches(model.data())}};
}

std::vector<Draw> Assembly::handles(std::span<const Cut> cuts) const {
    std::vector<Draw> draws;
    for (const Cut& cut : cuts) {
        const mat4 face = cut.face(cuts, outline_reach);
        const mat4 along(identity[(cut.axis + 2) % 3], identity[cut.axis], identity[(cut.axis + 1) % 3],
                         vec4(cut.handle(cuts), 1));
        draws.push_back({handle_, along, palette::sky, programs::matte});
        for (int side = 0; side < 4; ++side) {
            const vec3 middle = face[3] + face[side % 2] * (side < 2 ? 1.f : -1.f);
            draws.push_back(
                {bar_, placed(middle, vec3(face[1 - side % 2]) + 0.006f), palette::slate, programs::solid});
        }
    }
    return draws;
}

}  // namespace lab
