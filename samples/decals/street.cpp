#include "street.hpp"

#include <cmath>

#include "geometry/shapes.hpp"
#include "look/drawing.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr float reach = 2000;  // of the ground and the road
constexpr Color sand = rgb(0xf0cf9a);
constexpr Color asphalt = rgb(0x454d78);

// Each takes flat artwork to its surface.
const mat4 on_ground{mat3(x_axis, -z_axis, y_axis)};
const mat4 on_wall = placed({-6.05f, 2.1f, -3.6f}, vec3(1), 52);
const mat4 on_sign = placed({5.6f, 3.6f, -5}, vec3(1), -12);
constexpr vec2 wall_size{4.2f, 2.1f};

MeshData patch(vec2 low, vec2 high) {
    return MeshData().add_fan({{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}});
}

Draw paint(const Mesh& art, const mat4& place, const Color& color) {
    return {art, place, color, programs::solid};
}

MeshData splash(int seed) {
    std::vector<vec3> rim{vec3(0)};
    for (int i = 0; i <= 72; ++i) {
        const float turns = static_cast<float>(i % 72) / 72;
        const float wobble =
            0.16f * on_circle(7 * turns).x + 0.12f * on_circle(3 * turns + props::noise(seed)).x;
        rim.emplace_back((1 + wobble) * on_circle(turns), 0);
    }
    return MeshData().add_fan(rim);
}

Painted make_road() {
    MeshData edges, dashes, crossing;
    for (const float x : {-2.75f, 2.6f}) edges.add(patch({x, -reach}, {x + 0.15f, reach}));
    for (int i = -20; i < 150; ++i) {
        if (i != -1 && i != 0) dashes.add(patch({-0.09f, 4.f * i}, {0.09f, 4.f * i + 2.2f}));
    }
    for (int i = -4; i <= 3; ++i) crossing.add(patch({0.9f * i + 0.2f, -1.4f}, {0.9f * i + 0.7f, 1.4f}));
    const mat4 badge = on_ground * drawing::at({1.35f, -4.2f}, 1.1f);
    const Mesh disc = shapes::disc(48);
    return {"road",
            paint(patch({-3, -reach}, {3, reach}), on_ground, asphalt),
            {paint(edges, on_ground, palette::paper), paint(dashes, on_ground, palette::gold),
             paint(crossing, on_ground, palette::paper),
             paint(splash(1), on_ground * drawing::at({-2.5f, -2.9f}, 1.7f), palette::teal),
             paint(splash(2), on_ground * drawing::at({-2.7f, -3.7f}, 0.95f, 20), palette::gold),
             paint(splash(3), on_ground * drawing::at({3, 1.2f}, 1.3f), palette::violet),
             paint(disc, badge, palette::coral), paint(disc, badge * scaling(0.8f), palette::paper),
             paint(drawing::text("30"), badge * scaling({0.6f, 0.85f, 1}), palette::night)},
            y_axis};
}

// The sun's rays turn, so `Street::at` puts them in.
Painted make_wall() {
    const Mesh disc = shapes::disc(64), peak = shapes::disc(4);
    const auto shape = [&](const Mesh& mesh, vec2 where, float size, const Color& color) {
        return paint(mesh, on_wall * drawing::at(where, size), color);
    };
    return {
        "wall",
        paint(patch(-wall_size, wall_size), on_wall, palette::coral),
        {shape(disc, {0.6f, 0.9f}, 1.65f, palette::gold), shape(disc, {0.6f, 0.9f}, 1.15f, palette::paper),
         shape(peak, {-2.6f, -2.1f}, 3.3f, palette::violet), shape(peak, {3.4f, -2.1f}, 2.9f, rgb(0x6a5ae0)),
         shape(disc, {-0.6f, -4.6f}, 3.9f, palette::teal), shape(disc, {3.4f, -4.9f}, 3.7f, palette::pine)},
        on_wall[2]};
}

Painted make_sign() {
    MeshData stripes;
    for (int i = -3; i <= 3; ++i) stripes.add(patch({0.8f * i - 0.2f, -3}, {0.8f * i + 0.2f, 3}));
    return {"sign",
            paint(shapes::disc(48), on_sign * scaling(1.35f), palette::gold),
            {paint(stripes, on_sign * rotation(-40, z_axis), palette::night),
             paint(shapes::disc(48), on_sign * scaling(0.95f), palette::paper),
             paint(shapes::star(5, 0.45f), on_sign * scaling(0.75f), palette::coral)},
            on_sign[2]};
}

MeshData make_van() {
    MeshData van;
    van.add(props::box({-0.75f, 0.25f, -1.5f}, {0.75f, 0.95f, 1.5f}), identity, palette::blue)
        .add(props::box({-0.68f, 0.95f, -0.8f}, {0.68f, 1.45f, 1.4f}), identity, palette::night)
        .add(props::box({-0.75f, 1.45f, -0.9f}, {0.75f, 1.6f, 1.5f}), identity, palette::paper);
    for (const float side : {-1.f, 1.f}) {
        van.add(shapes::cube(), placed({0.52f * side, 0.7f, 1.5f}, {0.14f, 0.08f, 0.08f}), palette::coral);
        for (const float z : {-0.9f, 0.9f}) {
            van.add(
                faceted(shapes::cylinder(12)),
                translation({0.72f * side, 0.33f, z}) * rotation(90, z_axis) * scaling({0.33f, 0.13f, 0.33f}),
                palette::night);
        }
    }
    return van;
}

}  // namespace

Street::Street()
    : sky_(props::sky(rgb(0x5fb2f0), rgb(0xfdeccd), rgb(0xfdeccd), 0.2f)),
      van_(make_van()),
      van_shadow_(drawing::rounded_box({0.95f, 1.7f}, 0.35f)) {
    MeshData slab = props::box({-wall_size, -0.45f}, {wall_size, 0});
    MeshData props = MeshData().add(slab, on_wall);
    const MeshData wall_shadow = props::ground_shadow(props, sand);
    slab.indices.erase(slab.indices.begin(), slab.indices.begin() + 6);  // the front is the wall itself

    // The sign's back and post.
    props =
        MeshData().add(shapes::disc(48), on_sign * rotation(180, y_axis) * scaling(1.35f), palette::slate);
    props.add(props::box({-0.09f, -3.6f, -0.09f}, {0.09f, -1.33f, 0.09f}), on_sign, palette::slate);
    for (int i = 0; i < 22; ++i) {
        const float side = i % 2 ? 1 : -1;
        const vec3 foot{side * (7 + (3 + 0.8f * i) * props::noise(i)), 0, -13 - 1.5f * i - 0.3f * i * i};
        props.add(
            i % 3 ? props::pine(palette::pine) : props::round_tree(i % 2 ? palette::orange : palette::moss),
            placed(foot, vec3(4.5f + 2 * props::noise(i + 40)), 40.f * i));
    }
    const MeshData shadows = props::ground_shadow(props, sand).add(wall_shadow);
    props.add(slab, on_wall, palette::paper);
    for (int i = 0; i < 26; ++i) {
        const vec2 around = 1500.f * on_circle((i + 0.6f) / 26 + 0.75f);
        const float height = 30 + 45 * props::noise(i + 70);
        props.add(faceted(shapes::cone(5)),
                  placed({around.x, height, around.y}, {230, height, 230}, 30.f * i), rgb(0xb9aef0));
    }

    // The shadows come a hair above the ground. As decals they need no such thing.
    const Draw shade{shadows, scaling({1, 0, 1}), white, programs::flat};
    still_ = {
        .solids = {{props, identity, white, programs::matte}},
        .ground = {"ground", paint(shapes::disc(16), on_ground * scaling(reach), sand), {shade}, y_axis},
        .road = make_road(),
        .wall = make_wall(),
        .sign = make_sign()};
    MeshData rays;
    for (int i = 0; i < 12; ++i)
        rays.add_fan({vec3(0), {6.5f * on_circle(i / 12.f), 0}, {6.5f * on_circle((i + 0.5f) / 12), 0}});
    rays_ = std::move(rays);
}

StreetScene Street::at(float time) const {
    StreetScene scene = still_;
    const mat4 van = translation({1.4f, 0, -7.5f + 7 * std::sin(-0.3f * time)});
    scene.solids.push_back({van_, van, white, programs::matte});
    scene.van_shadow = paint(van_shadow_, van * on_ground, with_alpha(palette::night, 0.5f));
    scene.wall.decals.insert(scene.wall.decals.begin(),
                             paint(rays_, on_wall * drawing::at({0.6f, 0.9f}, 1, 3 * time), palette::orange));
    return scene;
}

}  // namespace lab
