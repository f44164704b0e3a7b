#include "still_life.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {

StillLife::StillLife()
    : shapes_{{"cube", palette::coral, shapes::cube()},
              {"rod", palette::violet, MeshData().add(shapes::cylinder(24), scaling({0.09f, 1, 0.09f}))},
              {"torus", palette::blue, shapes::torus()},
              {"knot", palette::teal, shapes::knot()}},
      floor_{props::dais(palette::slate, palette::dusk, 0.3f), scaling({4.4f, 1, 4.4f}), white,
             programs::matte},
      column_{shapes::cylinder(), placed({-0.75f, 0.55f, 2.2f}, {0.26f, 0.55f, 0.26f}), palette::paper} {}

Subject StillLife::subject(int index, const mat4& model) const {
    const Shape& shape = shapes_[index];
    return {index, shape.name, {shape.mesh, model, shape.color}, &shape.edges};
}

std::vector<Subject> StillLife::group(float time) const {
    return {subject(0, placed({-1.6f, 0.68f, 0.9f}, vec3(0.68f), 42 + 9 * time)),
            subject(1, placed({2.8f, 1.3f, 0.2f}, vec3(1.4f), 12 * time) * rotation(-28, z_axis)),
            subject(2, placed({1.4f, 0.72f, 1.6f}, vec3(0.72f), -15 - 14 * time)),
            subject(3, placed({0.1f, 1.65f, -0.4f}, vec3(1.45f), 10 + 11 * time) * rotation(90, z_axis))};
}

Subject StillLife::alone(int index, float time) const {
    const mat4 tumble = rotation(35 + 14 * time, y_axis) * rotation(-25, x_axis) * rotation(-35, z_axis);
    return subject(index, placed({0, 1, 0}, vec3(index == 0 ? 1.15f : 2)) * tumble);
}

void StillLife::set_model(const Mesh& model) {
    model_ = Shape{"model", palette::teal, model};
}

Subject StillLife::model(float time) const {
    const auto& [name, color, mesh, edges] = *model_;
    const float size = std::min(2.7f / glm::length(mesh.bounds().max), 2.2f);
    const mat4 place = placed({0, 1, 0}, vec3(size), 35 + 14 * time);
    // Back faces may show, if it is open or a part is inside out. Only a large closed one is drawn without.
    if (edges.closed && mesh.data().triangle_count() > 250'000)
        return {0, name, {mesh, place, color, programs::matte}, &edges};
    return {0, name, {mesh, place, color, programs::two_sided}, &edges, Cull::None};
}

std::vector<Draw> StillLife::floor(const std::vector<Subject>& subjects) const {
    std::vector<Draw> draws{floor_, props::ground_shadow(column_, palette::slate)};
    for (const Subject& one : subjects) draws.push_back(props::ground_shadow(one.draw, palette::slate));
    return draws;
}

std::optional<int> StillLife::pick(const Ray& ray, float time) const {
    std::optional<float> nearest = ray.distance_to(column_.mesh, column_.model);
    std::optional<int> picked;
    for (const Subject& one : group(time)) {
        const std::optional<float> distance = ray.distance_to(one.draw.mesh, one.draw.model);
        if (!distance || (nearest && *nearest < *distance)) continue;
        nearest = distance;
        picked = one.index;
    }
    return picked;
}

}  // namespace lab
