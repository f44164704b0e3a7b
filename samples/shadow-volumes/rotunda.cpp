#include "rotunda.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr float floor_radius = 5.4f;
constexpr vec3 finial{2.9f, 2.05f, -1};

// Small tiles, because the light is worked out at their corners.
MeshData make_floor() {
    constexpr int rings = 9, sectors = 48;
    const auto corner = [](int ring, int sector, float y = 0) {
        const vec2 at = floor_radius * ring / rings * on_circle(static_cast<float>(sector) / sectors);
        return vec3(at.x, y, -at.y);
    };
    MeshData floor;
    for (int i = 0; i < sectors; ++i) {
        for (int ring = 0; ring < rings; ++ring) {
            floor.add_fan(
                {corner(ring + 1, i), corner(ring + 1, i + 1), corner(ring, i + 1), corner(ring, i)},
                glm::mix(palette::paper, palette::sand, ring % 2 ? 0.45f : 0.0f));
        }
        floor.add_fan(
            {corner(rings, i, -0.3f), corner(rings, i + 1, -0.3f), corner(rings, i + 1), corner(rings, i)},
            palette::clay);
    }
    return floor;
}

// Closed solids that overlap, and reach a little into the floor.
MeshData make_columns() {
    MeshData columns;
    const auto add = [&](vec2 at, float height) {
        const mat4 place = translation({at.x, 0, at.y});
        columns.add(faceted(shapes::cylinder(6)),
                    place * placed({0, height / 2, 0}, {0.17f, height / 2 + 0.02f, 0.17f}), palette::paper);
        columns.add(props::box({-0.24f, height, -0.24f}, {0.24f, height + 0.12f, 0.24f}), place,
                    palette::paper);
    };
    for (int i = 0; i < 5; ++i) add(2.9f * on_circle(0.54f + 0.08f * i), 0.8f + 0.15f * i);
    add({finial.x, finial.z}, 1.58f);
    columns.add(faceted(shapes::sphere(8)), placed(finial, vec3(0.38f)), palette::gold);
    return columns.add(shapes::cube(), placed({-2.3f, 0.26f, 0.3f}, vec3(0.3f), 35), palette::violet);
}

// Three sheets that share one edge: not a manifold.
MeshData make_vane() {
    MeshData vane;
    for (const float yaw : {0.f, 120.f, 240.f})
        vane.add(MeshData().add_fan({{0, 0, 0}, {0.6f, 0.35f, 0}, {0, 1.3f, 0}}), rotation(yaw, y_axis));
    return vane;
}

}  // namespace

Rotunda::Rotunda()
    : floor_{make_floor()},
      columns_{{make_columns()}},
      subject_{{shapes::knot(64), identity, palette::teal}},
      vane_{{make_vane(), identity, palette::coral}},
      // One sheet, with a hole in it.
      sail_{{shapes::ring(0.55f, 24), identity, palette::gold}} {}

std::vector<Caster> Rotunda::casters(float time) const {
    std::vector<Caster> all{subject_, vane_, sail_, columns_};
    all[0].draw.model = placed({0, 1.15f + 0.08f * std::sin(time), 0}, vec3(1), 5 + 14 * time);
    all[1].draw.model = placed({1.9f, 0.02f, 1.7f}, vec3(1), 50 + 30 * time);
    all[2].draw.model = placed({-0.9f, 0.56f, 2.3f}, vec3(0.55f), -50 - 20 * time);
    return all;
}

void Rotunda::set_subject(const Mesh& mesh) {
    subject_ = {{mesh, identity, palette::teal}};
}

vec3 Rotunda::hiding_place(vec3 lamp) {
    return finial + 4.5f * glm::normalize(finial - lamp + 1e-4f) + 0.25f * y_axis;
}

}  // namespace lab
