// Triangle meshes on the CPU. The renderer uploads one when it is first drawn.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "geometry/math.hpp"

namespace lab {

using PackedColor = std::array<std::uint8_t, 4>;
PackedColor pack(const Color& color);

struct Vertex {
    vec3 position{};
    vec3 normal{0, 0, 1};
    vec2 uv{};
    PackedColor color{255, 255, 255, 255};
};

// A mesh while it is being built. Front faces are counter-clockwise.
struct MeshData {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};  // three for each triangle

    // Appends a transformed copy of `part`, its colours multiplied by `tint`.
    MeshData& add(const MeshData& part, const mat4& transform = identity, const Color& tint = white);
    // Appends a flat polygon as a fan about its first corner.
    MeshData& add_fan(const std::vector<vec3>& corners, const Color& color = white);

    std::size_t triangle_count() const { return indices.size() / 3; }
    std::array<vec3, 3> triangle(std::size_t index) const;
};

// The same surface with one normal for each triangle.
MeshData faceted(const MeshData& smooth);

struct Bounds {
    vec3 min{}, max{};

    vec3 center() const { return (min + max) / 2.0f; }
    std::array<vec4, 8> corners(const mat4& transform) const;
};

// A finished mesh. It never changes, so copies share it.
class Mesh {
public:
    Mesh(MeshData data = {});

    const MeshData& data() const { return shared_->data; }
    const Bounds& bounds() const { return shared_->bounds; }
    const auto& identity() const { return shared_; }

private:
    struct Shared {
        MeshData data;
        Bounds bounds;
    };
    std::shared_ptr<const Shared> shared_;
};

}  // namespace lab
