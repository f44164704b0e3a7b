#include "workshop.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

Shape make_shape(const MeshData& mesh) {
    MeshData inside = mesh;
    for (Vertex& vertex : inside.vertices) vertex.normal = -vertex.normal;
    return {{}, {mesh}, std::move(inside)};
}

}  // namespace

Workshop::Workshop()
    : cube_(make_shape(shapes::cube())),
      sphere_(make_shape(shapes::sphere(40))),
      cylinder_(make_shape(shapes::cylinder(32))),
      plinth_(props::dais(palette::slate, palette::dusk, 0.16f)) {}

Solid Workshop::solid(Operation operation, vec3 foot, float size, int cutters, float time) const {
    constexpr std::string_view names[] = {"difference", "intersection", "union"};
    Solid solid{names[static_cast<int>(operation)], operation, foot + 1.6f * size * y_axis};
    const mat4 place = placed(solid.center, vec3(size), -32 + 12 * time);
    const auto add = [&](std::vector<Shape>& to, std::string_view name, const Shape& shape,
                         const mat4& within, const Color& color) {
        to.push_back({name, {shape.draw.mesh, place * within, color}, shape.from_inside});
    };
    const float sway = std::sin(0.7f * time);
    add(solid.shapes, "cube", cube_, identity, palette::coral);
    add(solid.shapes, "sphere", sphere_, placed({0.14f * sway, 0, 0}, vec3(1.34f)), palette::blue);
    if (operation != Operation::Difference) return solid;

    const auto drill = [](float radius) { return scaling({radius, 1.1f, radius}); };
    add(solid.cutters, "drill-y", cylinder_, translation({0, 0, 0.15f * sway}) * drill(0.52f),
        palette::paper);
    add(solid.cutters, "drill-x", cylinder_, rotation(90, z_axis) * drill(0.58f - 0.1f * sway),
        palette::teal);
    add(solid.cutters, "drill-z", cylinder_, rotation(90, x_axis) * drill(0.64f + 0.08f * sway),
        palette::gold);
    const vec2 orbit = on_circle(0.12f - time / 24);
    add(solid.cutters, "scoop", sphere_, placed({orbit.x, 0.75f, orbit.y}, vec3(0.6f)), palette::violet);
    add(solid.cutters, "notch", cube_, placed({-orbit.y, -0.7f, orbit.x}, vec3(0.42f), 30), palette::moss);
    solid.cutters.resize(cutters);
    return solid;
}

Draw Workshop::plinth(vec3 foot, float size) const {
    return {plinth_, placed(foot, {1.45f * size, 1, 1.45f * size}), white, programs::matte};
}

}  // namespace lab
