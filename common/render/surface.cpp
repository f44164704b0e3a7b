#include "render/surface.hpp"

namespace lab {
namespace {

struct Format {
    GLenum sized, layout, type;
};
constexpr Format rgba{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Format depth_and_stencil{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
constexpr Format depth_only{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};

GlObject make_buffer(const Format& format, ivec2 size, int samples) {
    if (samples > 0) {
        GlObject buffer(GlObject::Kind::Renderbuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format.sized, size.x, size.y);
        return buffer;
    }
    GlObject texture(GlObject::Kind::Texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format.sized, size.x, size.y, 0, format.layout, format.type, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void attach(GLenum point, const GlObject& buffer) {
    if (buffer.kind() == GlObject::Kind::Renderbuffer) {
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
    } else {
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, buffer, 0);
    }
}

template <typename Key, typename Make>
const GlObject& find_or_make(std::vector<std::pair<Key, GlObject>>& cache, const Key& key, Make make) {
    for (const auto& entry : cache) {
        if (entry.first == key) return entry.second;
    }
    return cache.emplace_back(key, make()).second;
}

}  // namespace

void Surface::fit(const Frame& frame, int samples) {
    for (const Target& target : frame.targets) {
        if (target.depth_from == 0 || frame.targets[0].depth_from) samples = 0;
    }
    if (frame.size == size_ && samples == samples_ && frame.targets == targets_) return;
    framebuffers_.clear();
    colors_.clear();
    depths_.clear();
    size_ = frame.size;
    samples_ = samples;
    targets_ = frame.targets;
}

const GlObject& Surface::color(int index) {
    return find_or_make(colors_, index, [&] {
        return make_buffer(rgba, index == Attachments::strip ? strip_size : size_, index == 0 ? samples_ : 0);
    });
}

const GlObject& Surface::depth(int target) {
    return find_or_make(depths_, target, [&] {
        return make_buffer(targets_[target].has_stencil ? depth_and_stencil : depth_only, size_,
                           target == 0 ? samples_ : 0);
    });
}

GLuint Surface::framebuffer(const Attachments& attachments) {
    return find_or_make(framebuffers_, attachments, [&] {
        GlObject framebuffer(GlObject::Kind::Framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach(GL_COLOR_ATTACHMENT0, color(attachments.color));
        if (const auto owner = attachments.depth) {
            attach(targets_[*owner].has_stencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT,
                   depth(*owner));
        }
        return framebuffer;
    });
}

}  // namespace lab
