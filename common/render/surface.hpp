// The GL buffers behind a frame's targets, made when they are first used.
#pragma once

#include <optional>
#include <vector>

#include "render/frame.hpp"
#include "render/gl.hpp"

namespace lab {

// Any colour buffer can be paired with any depth-stencil buffer: that is how the inspector reads a
// target's stencil without touching its picture.
struct Attachments {
    static constexpr int scratch = -1;  // colour buffers that belong to no target
    static constexpr int strip = -2;

    int color = 0;
    std::optional<int> depth{};

    bool operator==(const Attachments&) const = default;
};

class Surface {
public:
    // Drops the buffers if they no longer fit. Only target 0 is multisampled, and only if it shares nothing.
    void fit(const Frame& frame, int samples);

    ivec2 size() const { return size_; }
    int samples() const { return samples_; }
    Attachments of_target(int target) const { return {target, targets_[target].depth_from.value_or(target)}; }
    // Where `Renderer::copy_pixel` gathers its results.
    static constexpr ivec2 strip_size{256, 256};

    // These may change what is bound to GL_FRAMEBUFFER and GL_TEXTURE_2D.
    GLuint framebuffer(const Attachments& attachments);
    const GlObject& color(int index);
    const GlObject& depth(int target);

private:
    template <typename Key>
    using Cache = std::vector<std::pair<Key, GlObject>>;

    ivec2 size_{};
    int samples_ = 0;
    std::vector<Target> targets_;
    Cache<int> colors_, depths_;
    Cache<Attachments> framebuffers_;
};

}  // namespace lab
