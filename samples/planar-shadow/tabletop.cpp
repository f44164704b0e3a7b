#include "tabletop.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

// Tiles show the shadow's translucency, and give a point light enough vertices to be worked out at.
MeshData tiles(ivec2 count, const Color& light, const Color& dark) {
    MeshData mesh;
    const auto corner = [&](int x, int y) { return vec3(2.f * vec2(x, y) / vec2(count) - 1.f, 0); };
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            mesh.add_fan({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)},
                         (x + y) % 2 ? dark : light);
        }
    }
    return mesh;
}

// `place` takes the square from -1 to 1 to the receiver's face.
Receiver make_receiver(std::string_view name, int mark, const mat4& place, ivec2 tile_count,
                       const Color& color) {
    Receiver receiver{.name = name,
                      .mark = mark,
                      .face = {tiles(tile_count, color, glm::mix(color, palette::clay, 0.16f)), place, white,
                               programs::matte},
                      .color = glm::mix(color, black, 0.06f),
                      .plane = plane_of(place),
                      .edges = {},
                      .shaded_by = {}};
    const vec3 outwards[] = {x_axis, -x_axis, y_axis, -y_axis};
    for (int i = 0; i < 4; ++i)
        receiver.edges[i] = plane_through(transform_point(place, outwards[i]), mat3(place) * -outwards[i]);
    return receiver;
}

}  // namespace

Tabletop::Tabletop()
    : knot_(shapes::knot(96)),
      cube_(shapes::rounded_cube(0.14f)),
      torus_(shapes::torus(0.16f)),
      sphere_(shapes::sphere(32)) {
    const mat4 floor = rotation(-90, x_axis) * scaling({3.5f, 2.5f, 0.22f});
    const mat4 wall =
        translation({0.4f, 0, -1.9f}) * rotation(-16, x_axis) * placed({0, 1.5f, 0}, {2.5f, 1.5f, 0.16f});
    receivers_ = {make_receiver("floor", 1, floor, {14, 10}, palette::paper),
                  make_receiver("wall", 2, wall, {10, 6}, palette::sand)};

    MeshData slab = props::box({-1, -1, -1}, {1, 1, 0});
    receivers_[0].shaded_by = {slab, wall};
    slab.indices.erase(slab.indices.begin(), slab.indices.begin() + 6);  // the front is the receiver itself
    slabs_ = {{slab, floor, palette::clay, programs::matte}, {slab, wall, palette::clay, programs::matte}};

    MeshData rays;
    for (const vec3 axis : {x_axis, y_axis, z_axis}) {
        for (const float angle : {45.f, 135.f, 225.f, 315.f}) {
            const vec3 from = axis == y_axis ? x_axis : y_axis;
            rays.add(shapes::sphere(8), placed(mat3(rotation(angle, axis)) * from * 1.9f, vec3(0.17f)));
        }
    }
    rays_ = std::move(rays);
}

std::vector<Draw> Tabletop::objects(float time) const {
    if (model_) {
        constexpr float size = 1.15f;
        const vec3 center{-0.3f, 0.1f - size * model_->bounds().min.y, 0.7f};
        return {{*model_, placed(center, vec3(size), 35 + 14 * time), palette::teal, programs::two_sided}};
    }
    const float bob = 0.15f * std::sin(0.9f * time);
    return {{knot_, placed({-0.8f, 1.9f + bob, 0.3f}, vec3(0.85f), -18 + 16 * time), palette::teal},
            {cube_, placed({-1.7f, 0.5f, 0.9f}, vec3(0.5f), 40 - 10 * time), palette::coral},
            {sphere_, placed({1.9f, 0.85f - bob, 1.75f}, vec3(0.42f)), palette::violet},
            // It is sunk into the floor, and its lower part must cast nothing.
            {torus_, placed({0.35f, 0.2f, 1.35f}, vec3(0.85f), -10 + 12 * time), palette::blue}};
}

std::vector<Draw> Tabletop::lamp(vec3 position) const {
    const mat4 place = placed(position, vec3(0.15f));
    return {{sphere_, place, rgb(0xfff0b8), programs::solid}, {rays_, place, palette::gold, programs::solid}};
}

}  // namespace lab
