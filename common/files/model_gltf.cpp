// glTF and GLB, through tinygltf: the triangles of one scene, where its nodes put them.
#include <algorithm>
#include <cstring>
#include <utility>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "files/model_accessor.hpp"
#include "files/model_soup.hpp"

namespace lab::model {
namespace {

using glm::dmat4;

// The files that a glTF names. tinygltf's callbacks have grown over its releases, hence the template.
struct Neighbours {
    const ModelFile& file;
    std::string path{};
    std::optional<std::string> bytes{};

    bool fetch(const std::string& wanted) {
        // tinygltf tries each name again behind "./".
        const std::string plain = wanted.starts_with("./") ? wanted.substr(2) : wanted;
        if (plain != path) bytes = file.read_beside ? file.read_beside(plain) : std::nullopt;
        path = plain;
        return bytes.has_value();
    }

    template <typename Callbacks = tinygltf::FsCallbacks>
    Callbacks callbacks() {
        Callbacks all{};
        all.user_data = this;
        all.ExpandFilePath = [](const std::string& name, void*) { return name; };
        all.FileExists = [](const std::string& name, void* self) {
            return static_cast<Neighbours*>(self)->fetch(name);
        };
        all.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string&,
                               void* self) {
            const std::string& found = *static_cast<Neighbours*>(self)->bytes;
            out->assign(found.begin(), found.end());
            return true;
        };
        all.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
            return false;
        };
        if constexpr (requires { all.GetFileSizeInBytes; }) {
            all.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void* self) {
                *size = static_cast<Neighbours*>(self)->bytes->size();
                return true;
            };
        }
        return all;
    }
};

Problem check_extensions(const tinygltf::Model& gltf) {
    for (const std::string& name : gltf.extensionsRequired) {
        if (name.ends_with("_compression"))
            return concat({"Its geometry is compressed (", name, "). Export it again with compression off."});
        if (name == "EXT_mesh_gpu_instancing")
            return concat({"It needs ", name, ". Export it again with GPU instances off."});
    }
    return {};
}

Problem parse(const ModelFile& file, tinygltf::Model& gltf) {
    const auto size = static_cast<unsigned>(file.bytes.size());
    const bool binary = file.bytes.starts_with("glTF");
    std::uint32_t header[3] = {0, 2, 12};  // a GLB's magic, version and length
    if (binary && size >= sizeof header) std::memcpy(header, file.bytes.data(), sizeof header);
    if (binary && header[2] > size) {
        return concat({"It is cut short: it has ", std::to_string(size), " of its ",
                       std::to_string(header[2]), " bytes."});
    }

    Neighbours neighbours{file};
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(neighbours.callbacks());
    loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                             const unsigned char*, int, void*) { return true; },
                          nullptr);
    std::string error, warning;
    const bool parsed =
        binary
            ? loader.LoadBinaryFromMemory(&gltf, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(file.bytes.data()), size)
            : loader.LoadASCIIFromString(&gltf, &error, &warning, file.bytes.data(), file.bytes.size(), "");

    if (header[1] < 2 || gltf.asset.version.starts_with("1"))
        return "It is glTF 1. Export it again as glTF 2.";
    if (Problem problem = check_extensions(gltf)) return problem;
    // The scenes are the last of the geometry to be parsed. A bad material or image after them does no harm.
    if (parsed || !gltf.scenes.empty()) return {};
    if (!neighbours.path.empty() && !neighbours.bytes) {
        return concat({"Its geometry is in ", std::string_view(neighbours.path).substr(0, 200),
                       ", which is missing. The two files must come together."});
    }
    return concat({"It is not valid glTF: ", trim(error).substr(0, 300)});
}

dmat4 own_transform(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    dmat4 transform(1);
    if (node.translation.size() == 3) transform[3] = {glm::make_vec3(node.translation.data()), 1};
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        transform *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
    if (node.scale.size() == 3) transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
    return transform;
}

// The default scene's nodes, or the first scene's, or with no scene every node that is nobody's child.
std::vector<int> roots(const tinygltf::Model& gltf) {
    if (const tinygltf::Scene* scene = find(gltf.scenes, std::max(gltf.defaultScene, 0))) return scene->nodes;
    std::vector<bool> is_child(gltf.nodes.size());
    for (const tinygltf::Node& node : gltf.nodes) {
        for (const int child : node.children) {
            if (find(gltf.nodes, child)) is_child[child] = true;
        }
    }
    std::vector<int> orphans;
    for (int node = 0; node < std::ssize(is_child); ++node) {
        if (!is_child[node]) orphans.push_back(node);
    }
    return orphans;
}

class Gatherer {
public:
    Gatherer(const tinygltf::Model& gltf, Soup& soup)
        : gltf_(gltf), soup_(soup), placements_(gltf.nodes.size()) {}

    Problem gather(const std::function<void(float)>& progress) {
        if (Problem problem = place_nodes()) return problem;
        for (std::size_t i = 0; i < gltf_.nodes.size(); ++i) {
            const tinygltf::Node& node = gltf_.nodes[i];
            if (!placements_[i] || node.mesh < 0) continue;
            progress(share_of_parsing * (0.5f + 0.5f * i / gltf_.nodes.size()));
            dmat4 transform = *placements_[i];
            if (Problem problem = follow_skin(node.skin, transform)) return problem;
            if (Problem problem = add_mesh(node.mesh, transform)) return problem;
        }
        // A file with no nodes is a library of meshes.
        for (std::size_t i = 0; gltf_.nodes.empty() && i < gltf_.meshes.size(); ++i) {
            if (Problem problem = add_mesh(static_cast<int>(i), dmat4(1))) return problem;
        }
        return {};
    }

private:
    Problem place_nodes() {
        std::vector<std::pair<int, dmat4>> waiting;
        for (const int root : roots(gltf_)) waiting.emplace_back(root, dmat4(1));
        while (!waiting.empty()) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node* node = find(gltf_.nodes, index);
            if (!node || placements_[index]) {
                return concat({"Node ", std::to_string(index),
                               node ? " has two parents, or is its own ancestor."
                                    : " is used, but the file does not have it."});
            }
            const dmat4 placement = parent * own_transform(*node);
            placements_[index] = placement;
            for (const int child : node->children) waiting.emplace_back(child, placement);
        }
        return {};
    }

    // A skinned mesh is placed by its joints, not by its node. In the pose that it was bound in they all
    // agree.
    Problem follow_skin(int index, dmat4& transform) const {
        const tinygltf::Skin* skin = find(gltf_.skins, index);
        const auto* joint = skin && !skin->joints.empty() ? find(placements_, skin->joints[0]) : nullptr;
        if (!joint) return {};
        transform = joint->value_or(dmat4(1));
        if (skin->inverseBindMatrices < 0) return {};
        std::vector<double> unbind;
        Problem problem = read_accessor(gltf_, skin->inverseBindMatrices, TINYGLTF_TYPE_MAT4, unbind);
        if (!unbind.empty()) transform *= glm::make_mat4(unbind.data());
        return problem;
    }

    Problem add_mesh(int index, const dmat4& transform) {
        const tinygltf::Mesh* mesh = find(gltf_.meshes, index);
        if (!mesh)
            return concat({"Mesh ", std::to_string(index), " is used, but the file does not have it."});
        for (const tinygltf::Primitive& primitive : mesh->primitives) {
            const auto position = primitive.attributes.find("POSITION");
            if (position == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) continue;
            const auto normal = primitive.attributes.find("NORMAL");
            const std::pair accessors{position->second,
                                      normal == primitive.attributes.end() ? -1 : normal->second};
            // Primitives often share their vertices, which are then read once for all of them.
            if (std::exchange(accessors_, accessors) != accessors) {
                if (Problem problem = read_accessor(gltf_, accessors.first, TINYGLTF_TYPE_VEC3, positions_))
                    return problem;
                // Normals that are missing or broken stay 0, and are worked out afresh.
                if (read_accessor(gltf_, accessors.second, TINYGLTF_TYPE_VEC3, normals_)) normals_.clear();
                normals_.resize(positions_.size());
            }
            if (Problem problem = add_primitive(primitive, transform)) return problem;
        }
        return {};
    }

    Problem add_primitive(const tinygltf::Primitive& primitive, const dmat4& transform) {
        const std::size_t points = positions_.size() / 3;
        const bool indexed = primitive.indices >= 0;
        std::vector<double> indices;
        if (Problem problem =
                indexed ? read_accessor(gltf_, primitive.indices, TINYGLTF_TYPE_SCALAR, indices) : Problem{})
            return problem;
        if (!std::all_of(indices.begin(), indices.end(),
                         [&](double index) { return index >= 0 && index < points; })) {
            return concat({"Accessor ", std::to_string(primitive.indices), " has an index beyond the ",
                           std::to_string(points), " vertices that there are."});
        }
        const std::size_t count = indexed ? indices.size() : points;
        const bool separate = primitive.mode == TINYGLTF_MODE_TRIANGLES;
        const std::size_t triangles = separate ? count / 3 : std::max<std::size_t>(count, 2) - 2;
        if (soup_.corners.size() / 3 + triangles > most_model_triangles) return too_many_triangles();

        // One that uses only a few of the shared positions takes only those.
        const bool picks = count < points;
        const std::size_t base = soup_.points.size();
        const glm::dmat3 for_normals = glm::transpose(glm::inverse(glm::dmat3(transform)));
        for (std::size_t i = 0; i < std::min(count, points); ++i) {
            const std::size_t point = picks ? static_cast<std::size_t>(indices[i]) : i;
            soup_.points.emplace_back(transform * glm::dvec4(glm::make_vec3(&positions_[3 * point]), 1));
            soup_.normals.emplace_back(for_normals * glm::make_vec3(&normals_[3 * point]));
        }
        const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
        for (std::size_t i = 0; i < triangles; ++i) {
            std::array<std::size_t, 3> corners{3 * i, 3 * i + 1, 3 * i + 2};
            if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) corners = {i, i + 1 + i % 2, i + 2 - i % 2};
            if (primitive.mode >= TINYGLTF_MODE_TRIANGLE_FAN) corners = {0, i + 1, i + 2};
            if (mirrored) std::swap(corners[1], corners[2]);
            for (const std::size_t corner : corners) {
                const std::size_t point =
                    indexed && !picks ? static_cast<std::size_t>(indices[corner]) : corner;
                const auto vertex = static_cast<std::uint32_t>(base + point);
                soup_.corners.push_back({vertex, vertex});
            }
        }
        return {};
    }

    const tinygltf::Model& gltf_;
    Soup& soup_;
    std::vector<std::optional<dmat4>> placements_;  // of the nodes that are in the scene
    std::optional<std::pair<int, int>> accessors_;  // of the two below
    std::vector<double> positions_, normals_;
};

}  // namespace

Problem read_gltf(const ModelFile& file, Soup& soup) {
    tinygltf::Model gltf;
    if (Problem problem = parse(file, gltf)) return problem;
    return Gatherer(gltf, soup).gather(file.progress);
}

}  // namespace lab::model
