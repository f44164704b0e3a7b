// The renderer's ways of getting results out: to the window, and back to the CPU.
#include <cstring>

#include "render/renderer.hpp"

#ifdef __EMSCRIPTEN__
// WebGL2 has this in place of glMapBufferRange.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);
#endif

namespace lab {
namespace {

void read_buffer(GLenum target, GLsizeiptr bytes, void* into) {
#ifdef __EMSCRIPTEN__
    glGetBufferSubData(target, 0, bytes, into);
#else
    if (const void* mapped = glMapBufferRange(target, 0, bytes, GL_MAP_READ_BIT))
        std::memcpy(into, mapped, bytes);
    glUnmapBuffer(target);
#endif
}

}  // namespace

void Renderer::blit(int color, GLuint to, const Rect& box, ivec2 corner) {
    state_.apply({});  // a blit obeys the scissor
    glBindFramebuffer(GL_READ_FRAMEBUFFER, surface_->framebuffer({color}));
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    bound_.reset();
    const ivec2 from{box.x, box.y};
    const ivec2 end = from + ivec2(box.width, box.height);
    glBlitFramebuffer(from.x, from.y, end.x, end.y, corner.x + from.x, corner.y + from.y, corner.x + end.x,
                      corner.y + end.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

int Renderer::resolved(int color, const Rect& box) {
    if (color != 0 || surface_->samples() == 0) return color;
    blit(color, surface_->framebuffer({Attachments::scratch}), box, {});
    return Attachments::scratch;
}

void Renderer::present(int color, ivec2 corner) {
    const Rect all{0, 0, surface_->size().x, surface_->size().y};
#ifndef __EMSCRIPTEN__
    // Samples resolve only into the same format and place. A canvas is RGBA8; a window may be anything.
    color = resolved(color, all);
#endif
    blit(color, 0, all, corner);
}

Image Renderer::read(int color, const Rect& box) {
    bind({resolved(color, box)});
    Image image({box.width, box.height});
    glReadPixels(box.x, box.y, box.width, box.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

void Renderer::copy_pixel(int color, ivec2 pixel, ivec2 in_strip) {
    bind({color, bound_ ? bound_->depth : std::nullopt});
    glBindTexture(GL_TEXTURE_2D, surface_->color(Attachments::strip));
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, in_strip.x, in_strip.y, pixel.x, pixel.y, 1, 1);
}

std::vector<vec4> Renderer::clip_positions(std::span<const Pass* const> passes) {
    const auto count_of = [](const Draw& draw) { return draw.mesh.data().vertices.size() * draw.instances; };
    std::size_t total = 0;
    for (const Pass* pass : passes) {
        for (const Draw& draw : pass->draws) total += count_of(draw);
    }
    std::vector<vec4> positions(total);
    if (total == 0) return positions;

    constexpr GLenum feedback = GL_TRANSFORM_FEEDBACK_BUFFER;
    const auto bytes = [](std::size_t count) { return static_cast<GLsizeiptr>(count * sizeof(vec4)); };
    const GlObject buffer(GlObject::Kind::Buffer);
    glBindBuffer(feedback, buffer);
    glBufferData(feedback, bytes(total), nullptr, GL_DYNAMIC_COPY);
    bind({Attachments::strip});
    glEnable(GL_RASTERIZER_DISCARD);
    std::size_t start = 0;
    for (const Pass* pass : passes) {
        for (const Draw& draw : pass->draws) {
            const std::size_t count = count_of(draw);
            if (LinkedProgram* program = count > 0 ? set_up(*pass, draw, true, nullptr) : nullptr) {
                const int first_instance = 0;
                program->set("u_first_instance", GL_INT, &first_instance);
                glBindBufferRange(feedback, 0, buffer, bytes(start), bytes(count));
                glBeginTransformFeedback(GL_POINTS);
                glDrawArraysInstanced(GL_POINTS, 0, static_cast<GLsizei>(count / draw.instances),
                                      draw.instances);
                glEndTransformFeedback();
            }
            start += count;
        }
    }
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(feedback, 0, 0);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    read_buffer(GL_COPY_READ_BUFFER, bytes(total), positions.data());
    return positions;
}

void Renderer::finish(int color) {
    // A browser may return from glFinish at once, but it cannot put off a readback.
    const Rect all{0, 0, surface_->size().x, surface_->size().y};
    read(resolved(color, all), {0, 0, 1, 1});
}

}  // namespace lab
