#include "terrace.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr float wall_z = -1.5f;
// The pool's corners, in x and z. They lie on the lines between tiles.
constexpr vec2 pool_low{-1.5f, -1}, pool_high{2.5f, 4};

MeshData make_floor() {
    MeshData floor;
    for (int row = -7; row < 9; ++row) {
        for (int column = -9; column < 9; ++column) {
            const vec2 at = vec2(column, row) / 2.f + 0.25f;
            if (at == glm::clamp(at, pool_low, pool_high)) continue;
            floor.add(props::lying(shapes::quad()), placed({at.x, 0, at.y}, vec3(0.25f)),
                      glm::mix(palette::paper, palette::sand, (row + column) % 2 ? 0.75f : 0.15f));
        }
    }
    return floor;
}

// The slab's sides, and the rim of the pool.
MeshData make_foundation() {
    MeshData mesh;
    mesh.add(props::box({-4.5f, -0.4f, -3.5f}, {4.5f, 0, 4.5f}), identity, palette::clay);
    mesh.indices.resize(24);  // no top and no bottom
    const vec2 low = pool_low - 0.14f, high = pool_high + 0.14f;
    for (const vec4& side : {vec4(low, high.x, pool_low.y), vec4(low.x, pool_high.y, high),
                             vec4(low.x, pool_low.y, pool_low.x, pool_high.y),
                             vec4(pool_high.x, pool_low.y, high.x, pool_high.y)}) {
        mesh.add(props::box({side[0], -0.02f, side[1]}, {side[2], 0.07f, side[3]}), identity, palette::paper);
    }
    return mesh;
}

// A wide round arch, counter-clockwise from its bottom right corner.
std::vector<vec3> arch(float margin) {
    std::vector<vec3> corners{{2.1f + margin, -margin, 0}};
    for (int i = 0; i <= 24; ++i)
        corners.emplace_back(vec2(0, 1.5f) + (vec2(2.1f, 1.15f) + margin) * on_circle(i / 48.f), 0);
    corners.emplace_back(-2.1f - margin, -margin, 0);
    return corners;
}

constexpr vec3 mirror_foot{0, 0.2f, wall_z};

// All but the glass.
MeshData make_wall() {
    MeshData wall;
    const auto band = [&](const std::vector<vec3>& inner, const std::vector<vec3>& outer,
                          const Color& color) {
        for (std::size_t i = 0; i < inner.size(); ++i) {
            const std::size_t j = (i + 1) % inner.size();
            wall.add_fan({inner[i], outer[i], outer[j], inner[j]}, color);
        }
    };
    const std::vector<vec3> outer = arch(0.45f);
    std::vector<vec3> rim = arch(0.12f), front = outer, back = outer;
    for (vec3& corner : front) corner.y = std::max(corner.y, -mirror_foot.y);
    for (std::size_t i = 0; i < back.size(); ++i) back[i] = front[i] - 0.35f * z_axis;
    band(arch(0), rim, palette::gold);
    band(rim, front, palette::coral);
    band(front, back, palette::coral);
    return wall.add_fan({back.rbegin(), back.rend()}, palette::coral);
}

}  // namespace

Terrace::Terrace() : hoop_(shapes::torus(0.15f, 36)), ball_(shapes::sphere(24)) {
    const vec2 middle = (pool_low + pool_high) / 2.f, half = (pool_high - pool_low) / 2.f;
    const mat4 pool =
        translation({middle.x, 0, middle.y}) * mat4(mat3(x_axis, -z_axis, y_axis)) * scaling(vec3(half, 1));
    mirrors_ = {
        {{"wall",
          {MeshData().add_fan(arch(0)), translation(mirror_foot), rgb(0xffffff, 0.16f), programs::solid}},
         {"pool", {shapes::quad(), pool, rgb(0x1580d8, 0.32f), programs::solid}}}};
    floor_ = {make_floor(), identity, white, programs::matte};
    foundation_ = {make_foundation(), identity, white, programs::matte};

    const auto add = [&](MeshData prop, const mat4& place, const Color& color = white) {
        fixed_.push_back({std::move(prop), place, color, programs::matte});
    };
    add(make_wall(), translation(mirror_foot));
    add(props::round_tree(palette::moss), placed({-3.7f, 0, 1.3f}, vec3(2.4f)));
    add(props::pine(palette::pine), placed({3.5f, 0, -0.9f}, vec3(2.5f)));
    add(shapes::cube(), placed({-2.6f, 0.3f, 2.3f}, vec3(0.3f), 50), palette::blue);
    // This one stands behind the wall, where the mirror's image is.
    add(props::pine(palette::pine), placed({-0.9f, 0, -2.7f}, {2.6f, 2.9f, 2.6f}));
}

std::vector<Draw> Terrace::objects(float time) const {
    // The hoop is half under water, and the ball half through the wall's mirror.
    std::vector<Draw> draws{
        {hoop_, placed({1.65f, 0.1f + 0.12f * std::sin(time), 1.7f}, vec3(0.62f), 15 + 14 * time),
         palette::orange},
        {ball_, placed({1.3f, 1.75f, wall_z + 0.12f + 0.3f * std::sin(0.6f * time)}, vec3(0.3f)),
         palette::teal}};
    draws.insert(draws.end(), fixed_.begin(), fixed_.end());
    return draws;
}

mat4 Terrace::pedestal(float time) {
    return placed({-0.3f, 0.95f + 0.08f * std::sin(0.8f * time), 1}, vec3(0.8f), 10 + 18 * time);
}

}  // namespace lab
