#include "render/renderer.hpp"

#include "geometry/shapes.hpp"

namespace lab {
namespace {

bool needs_clipping(const Pass& pass, const Draw& draw) {
    if (pass.clip_planes.empty()) return false;
    if (!draw.program.keeps_shape()) return true;
    for (const vec4& corner : draw.mesh.bounds().corners(draw.model)) {
        for (const Plane& plane : pass.clip_planes) {
            if (glm::dot(plane, corner) < 0) return true;
        }
    }
    return false;
}

void draw_triangles(std::size_t first, std::size_t count, int instances) {
    const auto* offset = reinterpret_cast<const void*>(3 * first * sizeof(std::uint32_t));
    const auto indices = static_cast<GLsizei>(3 * count);
    if (instances == 1) return glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_INT, offset);
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, offset, instances);
}

}  // namespace

Renderer::Renderer(ShaderSources shaders)
    : programs_(std::move(shaders)),
      cover_(shapes::cover()),
      most_samples_(gl_integer(GL_MAX_SAMPLES)),
      largest_size_(std::min(gl_integer(GL_MAX_RENDERBUFFER_SIZE), gl_integer(GL_MAX_TEXTURE_SIZE))) {
    glDisable(GL_DITHER);  // on by default, and it would spoil values that are read back as colours
}

void Renderer::begin(Surface& surface) {
    surface_ = &surface;
    bound_.reset();
    state_.forget();
    programs_.forget_current();
    uploads_.forget_bound();
    glViewport(0, 0, surface.size().x, surface.size().y);
}

// Asking about a program waits for every draw before it, so the first frame's are all built before any draw.
void Renderer::build_programs(const Frame& frame) {
    for (const Pass& pass : frame.passes) {
        for (const Draw& draw : pass.draws) programs_.request(draw.program, {needs_clipping(pass, draw)});
    }
    programs_.finish_builds();
}

void Renderer::prepare(const Frame& frame, Surface& surface, int samples) {
    if (programs_.empty()) build_programs(frame);
    surface.fit(frame, std::min(samples, most_samples_));
    begin(surface);
    uploads_.collect();
    if (frame.starts_clean()) return;
    for (int target = 0; target < static_cast<int>(frame.targets.size()); ++target) {
        clear(clear_all(black), surface.of_target(target));
    }
    for (const EarlierFrame& earlier : frame.earlier_frames) {
        for (int time = 0; time < earlier.times; ++time) {
            for (const Pass& pass : earlier.passes) run(pass);
        }
    }
}

void Renderer::render(const Frame& frame, Surface& surface, int samples, std::size_t count) {
    prepare(frame, surface, samples);
    for (std::size_t i = 0; i < std::min(count, frame.passes.size()); ++i) run(frame.passes[i]);
}

void Renderer::run(const Pass& pass) {
    if (pass.skip) return;
    const Attachments target = surface_->of_target(pass.target);
    for (const Clear& one : pass.clears) clear(one, target);
    // Blending would lower the shown picture's alpha too, and a browser saves and copies that.
    State state = pass.state;
    if (pass.target == 0 && state.blend.enabled) state.color_write.alpha = false;
    replay(pass, {target, state});
}

void Renderer::bind(const Attachments& attachments) {
    if (bound_ != attachments) glBindFramebuffer(GL_FRAMEBUFFER, surface_->framebuffer(attachments));
    bound_ = attachments;
}

void Renderer::clear(const Clear& clear, const Attachments& into) {
    bind(into);
    state_.clear(clear);
}

LinkedProgram* Renderer::set_up(const Pass& pass, const Draw& draw, bool probe, const LinkedProgram* last) {
    LinkedProgram* program = programs_.use(draw.program, {needs_clipping(pass, draw), probe});
    if (program == nullptr) return nullptr;
    program->set_draw(draw);
    if (program != last) program->set_pass(pass);

    int unit = 0;
    for (const Uniform& uniform : draw.uniforms) {
        const auto& value = uniform.value;
        // In the order of the variant's types; the rest are textures.
        constexpr GLenum types[] = {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4, GL_FLOAT_MAT4};
        if (value.index() < std::size(types)) {
            const void* numbers = std::visit([](const auto& held) -> const void* { return &held; }, value);
            program->set(uniform.name, types[value.index()], numbers);
            continue;
        }
        glActiveTexture(GL_TEXTURE0 + unit);
        if (const auto* texture = std::get_if<Texture>(&value)) uploads_.bind(*texture);
        if (const auto* of = std::get_if<TargetColor>(&value))
            glBindTexture(GL_TEXTURE_2D, surface_->color(of->target));
        if (const auto* of = std::get_if<TargetDepth>(&value))
            glBindTexture(GL_TEXTURE_2D, surface_->depth(of->target));
        program->set(uniform.name, GL_INT, &unit);
        ++unit;
    }
    uploads_.bind(draw.mesh);
    return program;
}

void Renderer::replay(const Pass& pass, const Replay& how) {
    if (pass.draws.empty()) return;
    bind(how.into);
    state_.apply(how.state);

    LinkedProgram* program = nullptr;
    for (const Draw& draw : how.only ? std::span(&pass.draws[how.only->draw], 1) : std::span(pass.draws)) {
        const std::size_t triangles = draw.mesh.data().triangle_count();
        if (triangles == 0) continue;
        program = set_up(pass, draw, how.paint.has_value(), program);
        if (program == nullptr) continue;
        const Triangle first = how.only.value_or(Triangle{});
        if (how.paint) {
            program->set("u_probe_colors", GL_FLOAT_VEC4, &*how.paint, 2);
            program->set("u_first_instance", GL_INT, &first.instance);
        }
        draw_triangles(first.index, how.only ? 1 : triangles, how.only ? 1 : draw.instances);
    }
}

void Renderer::fill(const Attachments& into, State state, const Color& color, Program program,
                    std::vector<Uniform> uniforms) {
    state.depth = depth::off;
    replay({.draws = {{cover_, identity, color, program, std::move(uniforms)}}}, {into, state});
}

}  // namespace lab
