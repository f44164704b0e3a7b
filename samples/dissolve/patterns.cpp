#include "patterns.hpp"

#include <cmath>

#include "geometry/shapes.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

// How far a tile has grown, from 0 to 1. The tile whose `turn` is 0 starts first, and at 1 it ends last.
float growth(float progress, float turn, float duration) {
    return glm::clamp((progress - glm::clamp(turn, 0.f, 1.f) * (1 - duration)) / duration, 0.f, 1.f);
}

// `half` is the picture's half size, in units that make its longer side 2.
MeshData honeycomb(float progress, vec2 half) {
    constexpr float radius = 0.05f;
    const vec2 step = radius * vec2(1.5f, std::sqrt(3.0f));
    const ivec2 count = ivec2(half / step) + 1;
    MeshData mesh;
    std::vector<vec3> corners(6);
    for (int column = -count.x; column <= count.x; ++column) {
        for (int row = -count.y - 1; row <= count.y; ++row) {
            const vec2 center = step * vec2(column, row + 0.5f * (column & 1));
            const float turn = 0.5f - glm::dot(center / half, vec2(0.42f, 0.08f));
            // A little over full size, so that rounding leaves no cracks between neighbours.
            const float size = 1.02f * radius * growth(progress, turn, 0.3f);
            if (size == 0) continue;
            for (int i = 0; i < 6; ++i) corners[i] = {(center + size * on_circle(i / 6.f)) / half, 0};
            mesh.add_fan(corners);
        }
    }
    return mesh;
}

void add_rectangle(MeshData& mesh, vec2 low, vec2 high) {
    mesh.add_fan({{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}});
}

MeshData blocks(float progress, vec2 half) {
    const ivec2 count = ivec2(40.f * half) + 1;
    const auto corner = [&](ivec2 cell) { return 2.f * vec2(cell) / vec2(count) - 1.f; };
    MeshData mesh;
    for (int i = 0; i < count.x * count.y; ++i) {
        const ivec2 cell{i % count.x, i / count.x};
        if (props::noise(i) < progress) add_rectangle(mesh, corner(cell), corner(cell + 1));
    }
    return mesh;
}

MeshData blinds(float progress) {
    constexpr float count = 16;
    MeshData mesh;
    for (int i = 0; i < count; ++i) {
        const float open = growth(progress, i / (count - 1), 0.6f);
        add_rectangle(mesh, {-1, 2 * i / count - 1}, {1, 2 * (i + open) / count - 1});
    }
    return mesh;
}

}  // namespace

MeshData pattern_at(Pattern pattern, float progress, float aspect) {
    const vec2 half = vec2(aspect, 1) / std::max(aspect, 1.0f);
    if (progress == 0) return {};
    switch (pattern) {
        case Pattern::Honeycomb: return honeycomb(progress, half);
        case Pattern::Blocks: return blocks(progress, half);
        case Pattern::Blinds: return blinds(progress);
        case Pattern::Star: break;
    }
    const float size = 2.05f * glm::length(half) * progress * progress;
    return MeshData().add(shapes::star(5, 0.5f), scaling({size / half, 1}));
}

}  // namespace lab
