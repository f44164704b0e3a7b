// The GPU's copies of meshes and textures. Each lives as long as what it was made from.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "render/gl.hpp"
#include "render/texture.hpp"

namespace lab {

class Uploads {
public:
    void bind(const Mesh& mesh);
    void bind(const Texture& texture);
    void forget_bound() { bound_mesh_ = nullptr; }
    // Frees what is no longer in use. It looks at every upload, so once a frame is enough.
    void collect();

private:
    struct Upload {
        std::weak_ptr<const void> source;  // also keeps the key's address from being used again
        GlObject object, vertices, indices;
    };

    std::unordered_map<const void*, Upload> uploads_;
    // A mesh that is rebuilt every frame takes over the buffers of its last version.
    std::vector<Upload> spare_meshes_;
    const void* bound_mesh_ = nullptr;
};

}  // namespace lab
