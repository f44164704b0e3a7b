// Executes frames. Every drawing call of the project is made here.
#pragma once

#include "render/frame.hpp"
#include "render/program_cache.hpp"
#include "render/surface.hpp"
#include "render/uploads.hpp"
#include "stencil/apply.hpp"

namespace lab {

struct Triangle {
    std::size_t draw = 0;  // its place in the pass
    int instance = 0;
    std::size_t index = 0;
};

// How to draw a pass again differently. Each draw keeps its own shaders, so `discard` and moved vertices
// behave as they really did.
struct Replay {
    struct Paint {
        Color front, back = front;
    };

    Attachments into{};
    State state{};
    std::optional<Paint> paint{};  // in place of the shader's colour
    std::optional<Triangle> only{};
};

class Renderer {
public:
    // Needs a current context, until it is destroyed.
    explicit Renderer(ShaderSources shaders);

    // Call before each batch of work: other code may have used GL in between.
    void begin(Surface& surface);
    // Fits the surface to the frame and brings it to where pass 0 finds it.
    void prepare(const Frame& frame, Surface& surface, int samples);
    // The first `count` passes.
    void render(const Frame& frame, Surface& surface, int samples, std::size_t count = -1);

    void run(const Pass& pass);
    void clear(const Clear& clear, const Attachments& into);
    void replay(const Pass& pass, const Replay& how);
    // Covers the picture with one colour, or one program's output, wherever `state` lets it.
    void fill(const Attachments& into, State state, const Color& color, Program program = programs::solid,
              std::vector<Uniform> uniforms = {});

    // Copies a colour buffer into the window, resolving its samples.
    void present(int color, ivec2 corner = {});
    Image read(int color, const Rect& box);
    // Into the surface's strip, so that many pixels cost one readback.
    void copy_pixel(int color, ivec2 pixel, ivec2 in_strip);
    // Where the vertex shaders put each vertex: pass by pass, then draw by draw, then instance by instance.
    std::vector<vec4> clip_positions(std::span<const Pass* const> passes);
    // Waits until the GPU has finished.
    void finish(int color);

    ProgramCache& programs() { return programs_; }
    int largest_size() const { return largest_size_; }

private:
    void build_programs(const Frame& frame);
    void bind(const Attachments& attachments);
    void blit(int color, GLuint to, const Rect& box, ivec2 corner);
    int resolved(int color, const Rect& box);
    LinkedProgram* set_up(const Pass& pass, const Draw& draw, bool probe, const LinkedProgram* last);

    ProgramCache programs_;
    Uploads uploads_;
    StateCache state_;
    Mesh cover_;
    Surface* surface_ = nullptr;
    std::optional<Attachments> bound_;
    int most_samples_, largest_size_;
};

}  // namespace lab
