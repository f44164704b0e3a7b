#include "scene_json.hpp"

#include <map>

#include <nlohmann/json.hpp>

namespace lab {
namespace {

using Json = nlohmann::ordered_json;

template <typename Glm>
std::vector<float> floats(const Glm& value) {
    const auto* first = reinterpret_cast<const float*>(&value);
    return {first, first + sizeof value / sizeof *first};
}

Json mesh_json(const MeshData& mesh) {
    Json json{{"indices", mesh.indices}};
    json["positions"] = json["normals"] = json["colors"] = Json::array();
    for (const Vertex& vertex : mesh.vertices) {
        for (int i = 0; i < 3; ++i) {
            json["positions"].push_back(vertex.position[i]);
            json["normals"].push_back(vertex.normal[i]);
            json["colors"].push_back(vertex.color[i]);
        }
    }
    return json;
}

}  // namespace

std::string scene_json(const Frame& frame) {
    Json scene{{"background", frame.passes[0].clears[0].color.value_or(std::array<float, 4>{})}};
    scene["meshes"] = Json::array();
    std::map<const void*, std::size_t> places;
    for (const Pass& pass : frame.passes) {
        Json& json = scene["passes"][pass.key];
        json = {{"camera", floats(pass.view.camera)},
                {"projection", floats(pass.view.projection)},
                {"light", floats(pass.light.position)},
                {"lightColor", floats(pass.light.color)},
                {"sky", floats(pass.light.sky)},
                {"ground", floats(pass.light.ground)},
                {"draws", Json::array()},
                {"clipPlanes", Json::array()}};
        for (const Plane& plane : pass.clip_planes) json["clipPlanes"].push_back(floats(plane));
        for (const Draw& draw : pass.draws) {
            const auto [place, is_new] = places.try_emplace(draw.mesh.identity().get(), places.size());
            if (is_new) scene["meshes"].push_back(mesh_json(draw.mesh.data()));
            json["draws"].push_back({{"mesh", place->second},
                                     {"model", floats(draw.model)},
                                     {"color", floats(draw.color)},
                                     {"vertex", draw.program.vertex},
                                     {"fragment", draw.program.fragment}});
        }
    }
    return scene.dump();
}

}  // namespace lab
