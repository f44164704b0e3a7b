// The steps between a model file and a mesh.
#pragma once

#include "files/model_file.hpp"

namespace lab::model {

inline constexpr std::uint32_t none = ~0u;

struct Corner {
    std::uint32_t point;
    std::uint32_t normal = none;  // one that the soup does not have will be worked out
};

// Triangles as the file has them. A survey's coordinates are too large for floats until they are centred.
struct Soup {
    std::vector<glm::dvec3> points;
    std::vector<vec3> normals;
    std::vector<Corner> corners;  // three for each triangle
};

// Of the progress: the rest goes to `finish`.
inline constexpr float share_of_parsing = 0.7f;

std::string too_many_triangles();

Problem read_obj(const ModelFile& file, Soup& soup);
Problem read_gltf(const ModelFile& file, Soup& soup);

// Adds the triangles of a polygon whose corners are among the soup's points. It may be concave.
Problem triangulate(std::span<const Corner> polygon, Soup& soup);

// Centres and scales, welds, drops what has no area, turns a closed mesh right side out, and adds normals.
Problem finish(Soup soup, const std::function<void(float)>& progress, MeshData& mesh);

}  // namespace lab::model
