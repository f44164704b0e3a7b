#include "worlds.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

using props::noise;

constexpr float ground_level = -0.97f;

World make_world(std::string_view name, vec3 out, const Color& zenith, const Color& horizon) {
    const vec3 up = out.y == 0 ? y_axis : -z_axis;
    const mat4 face = translation(out) * mat4(mat3(glm::cross(up, out), up, out));
    World world{name, face, MeshData().add(props::sky(zenith, horizon, horizon, 0.2f), scaling(1.05f))};
    // Each world has the sun over the viewer's shoulder.
    world.light.position = vec4(
        glm::normalize(out.y == 0 ? mat3(face) * vec3(0.45f, 0.8f, 0.4f) : vec3(0.6f, 0.6f * out.y, 0.5f)),
        0);
    return world;
}

// Half a disc of ground behind the face, with `count` props scattered on it around `landmark`.
void add_land(World& world, const Color& ground, MeshData landmark, int count, MeshData (*prop)(int)) {
    for (int i = 0; i < count; ++i) {
        const vec2 at = (1.7f + 2.1f * noise(i + count)) * on_circle(0.05f + 0.4f * i / (count - 1.f));
        landmark.add(prop(i), placed({at.x, 0, -at.y - 0.1f}, vec3(0.75f + 0.55f * noise(i + 50)), 70.f * i));
    }
    std::vector<vec3> rim;
    for (int i = 0; i <= 24; ++i) {
        const vec2 at = 4.9f * on_circle(i / 48.f);
        rim.emplace_back(at.x, 0, -at.y - 0.002f);
    }
    Light local = world.light;
    local.position = glm::inverse(world.face) * local.position;
    const mat4 lowered = translation({0, ground_level, 0});
    world.glow = MeshData().add(props::ground_shadow(landmark, ground, local), lowered);
    world.land = MeshData().add(landmark.add_fan(rim, ground), lowered);
}

// All round the half of space that is behind the face.
vec3 scattered(int seed, float distance) {
    const float back = 0.12f + 0.88f * noise(2 * seed) * noise(2 * seed);
    return distance * vec3(std::sqrt(1 - back * back) * on_circle(noise(2 * seed + 1)), -back);
}

MeshData one(const MeshData& shape, vec3 position, vec3 size, const Color& color) {
    return MeshData().add(shape, placed(position, size), color);
}

World meadow() {
    World world = make_world("meadow", z_axis, palette::blue, palette::sky);
    add_land(world, palette::moss,
             one(props::round_tree(palette::coral), {-0.75f, 0, -1.0f}, vec3(1.2f), white), 13,
             [](int i) { return i % 3 ? props::pine(palette::pine) : props::round_tree(palette::gold); });
    return world;
}

World desert() {
    World world = make_world("desert", x_axis, palette::coral, palette::gold);
    add_land(world, palette::sand,
             one(faceted(shapes::cone(4)), {1.6f, 0.4f, -1.35f}, {0.7f, 0.4f, 0.7f}, palette::orange), 9,
             [](int i) {
                 if (i % 2)
                     return one(faceted(shapes::cone(4)), {0, 0.35f, 0}, {0.55f, 0.35f, 0.55f},
                                palette::clay);
                 MeshData cactus = props::box({-0.06f, 0, -0.06f}, {0.06f, 0.7f, 0.06f});
                 cactus.add(props::box({-0.22f, 0.28f, -0.04f}, {0.22f, 0.36f, 0.04f}));
                 for (const float x : {-0.22f, 0.14f})
                     cactus.add(props::box({x, 0.36f, -0.04f}, {x + 0.08f, 0.55f, 0.04f}));
                 return MeshData().add(cactus, identity, palette::pine);
             });
    world.centerpiece = {faceted(shapes::sphere(4)), placed({1.6f, 0.1f, -1.35f}, {0.12f, 0.17f, 0.12f}),
                         palette::teal};
    return world;
}

World snowfield() {
    World world = make_world("snowfield", -z_axis, palette::violet, rgb(0xf5d7ee));
    MeshData snowman = one(shapes::sphere(16), {0, 0.3f, -0.9f}, vec3(0.38f), white);
    snowman.add(one(shapes::sphere(16), {0, 0.82f, -0.9f}, vec3(0.26f), white));
    snowman.add(one(shapes::cone(12), {0, 1.2f, -0.9f}, {0.2f, 0.2f, 0.2f}, palette::coral));
    add_land(world, rgb(0xf2f6ff), snowman, 14,
             [](int i) { return props::pine(i % 2 ? palette::teal : palette::sky); });
    return world;
}

World sea() {
    World world = make_world("sea", -x_axis, palette::teal, palette::paper);
    MeshData lighthouse = one(props::rock(), {0, 0, -1}, {0.9f, 0.4f, 0.9f}, palette::slate);
    for (int i = 0; i < 4; ++i) {
        const float radius = 0.24f * std::pow(0.88f, static_cast<float>(i));
        lighthouse.add(one(shapes::cylinder(14, 0.88f), {0, 0.38f + 0.28f * i, -1}, {radius, 0.14f, radius},
                           i % 2 ? palette::coral : white));
    }
    add_land(world, palette::blue, lighthouse, 8, [](int i) {
        if (i % 2) return one(props::rock(), {}, vec3(0.55f), palette::slate);
        return one(props::box({-0.3f, 0, -0.1f}, {0.3f, 0.09f, 0.1f}), {}, vec3(1), palette::bark)
            .add(one(faceted(shapes::cone(4)), {0, 0.42f, 0}, {0.25f, 0.3f, 0.03f}, white));
    });
    world.centerpiece = {shapes::cube(), placed({0, 0.54f, -1}, vec3(0.1f)), palette::gold};
    return world;
}

World space() {
    World world = make_world("space", y_axis, rgb(0x0b0d24), rgb(0x2c1a5e));
    MeshData stars, planets;
    for (int i = 0; i < 900; ++i)
        stars.add(shapes::sphere(4), placed(scattered(i, 14), vec3(0.025f + 0.04f * noise(-i))),
                  palette::paper);
    for (int i = 0; i < 14; ++i) {
        planets.add(shapes::sphere(20),
                    placed(scattered(i + 1000, 5.5f) - 0.3f * z_axis, vec3(0.15f + 0.2f * noise(i))),
                    i % 2 ? palette::teal : palette::coral);
    }
    world.glow = std::move(stars);
    world.land = std::move(planets);
    MeshData ringed = one(shapes::sphere(32), {}, vec3(0.3f), palette::gold);
    ringed.add(shapes::torus(0.1f), rotation(14, x_axis) * scaling({0.6f, 0.6f, 0.12f}), palette::violet);
    world.centerpiece = {ringed, translation({-0.55f, 0.65f, -0.36f})};
    return world;
}

World balloons() {
    World world = make_world("balloons", -y_axis, palette::blue, palette::sky);
    MeshData fleet;
    const Color colors[] = {palette::coral, palette::gold, palette::violet, palette::paper};
    for (int i = 0; i < 44; ++i) {
        const vec3 at = scattered(i + 2000, 1.6f + 0.14f * i) - 0.6f * z_axis;
        fleet.add(one(faceted(shapes::sphere(10)), at, vec3(0.34f), colors[i % 4]));
        fleet.add(one(shapes::cube(), at + 0.48f * z_axis, vec3(0.06f), palette::bark));
    }
    world.land = std::move(fleet);
    return world;
}

}  // namespace

std::vector<Draw> World::at(float time) const {
    Draw turning = centerpiece;
    turning.model = face * centerpiece.model * rotation(25 * time, glm::inverse(mat3(face)) * y_axis);
    return {turning, {glow, face, white, programs::flat}, {land, face, white, programs::matte}};
}

Scenery::Scenery()
    : worlds_{meadow(), desert(), snowfield(), sea(), space(), balloons()}, moon_(shapes::sphere(32)) {
    constexpr float bar = 0.045f;
    MeshData edges;
    for (int axis = 0; axis < 3; ++axis) {
        for (const vec2 corner : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
            vec3 at(0), half_size(bar);
            half_size[axis] = axis == 1 ? 1 + bar : 1 - bar;
            at[(axis + 1) % 3] = corner.x;
            at[(axis + 2) % 3] = corner.y;
            edges.add(shapes::cube(), placed(at, half_size));
        }
    }
    edges_ = std::move(edges);
}

mat4 Scenery::sway(float time) {
    return rotation(22 * std::sin(0.35f * time), y_axis);
}

std::vector<Draw> Scenery::outside(float time) const {
    std::vector<Draw> draws{{edges_, sway(time), palette::paper, programs::matte}};
    const Color colors[] = {palette::violet, palette::teal, palette::gold};
    for (int i = 0; i < 3; ++i) {
        const vec2 at = 2.05f * on_circle(0.2f + i / 3.f - time / 24);
        draws.push_back({moon_,
                         placed({at.x, -0.25f + 0.3f * at.x - 0.1f * i, at.y}, vec3(0.17f + 0.03f * i)),
                         colors[i]});
    }
    return draws;
}

}  // namespace lab
