#include "inspect/opacity.hpp"

#include <algorithm>

#include "inspect/coverage.hpp"

namespace lab {
namespace {

// False where a shader of the sample's own may have other ideas.
bool has_alpha(const Pass& pass, float alpha) {
    return std::all_of(pass.draws.begin(), pass.draws.end(), [&](const Draw& draw) {
        const std::vector<Vertex>& vertices = draw.mesh.data().vertices;
        const auto opaque = [](const Vertex& vertex) { return vertex.color[3] == 255; };
        const bool plain = draw.program == programs::solid || draw.program == programs::flat ||
                           draw.program == programs::matte || draw.program == programs::glossy;
        return plain && draw.color.a == alpha && std::all_of(vertices.begin(), vertices.end(), opaque);
    });
}

}  // namespace

bool is_invisible(const Pass& pass) {
    constexpr BlendState keep{.source = Factor::Zero, .destination = Factor::One};
    const BlendState& how = pass.state.blend;
    return !pass.state.color_write.visible() || how == keep || (how == blend::alpha && has_alpha(pass, 0));
}

bool is_translucent(const Pass& pass) {
    const BlendState& how = pass.state.blend;
    if (!how.enabled || how.equation != Equation::Add || is_invisible(pass)) return false;
    if (how.source == Factor::DstColor) return true;
    if (how.destination == Factor::OneMinusSrcAlpha) return !has_alpha(pass, 1);
    return how.destination != Factor::One && how.destination != Factor::Zero;
}

bool blends_twice_at_one_depth(Renderer& renderer, const Pass& pass, ivec2 size,
                               std::span<const ivec2> suspects) {
    constexpr std::size_t pixels_tried = 48;
    constexpr double same_depth = 4e-6;
    if (suspects.empty()) return false;
    const Pass* only = &pass;
    const std::vector<vec4> positions = renderer.clip_positions({&only, 1});
    for (std::size_t i = 0; i < suspects.size(); i += suspects.size() / pixels_tried + 1) {
        std::vector<double> depths;
        for (const Candidate& candidate : candidates_at(suspects[i], size, pass, positions)) {
            if (!candidate.depth) continue;
            for (const double other : depths) {
                if (std::abs(other - *candidate.depth) < same_depth) return true;
            }
            depths.push_back(*candidate.depth);
        }
    }
    return false;
}

}  // namespace lab
