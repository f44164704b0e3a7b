#include "render/program_cache.hpp"

#include <cstring>

namespace lab {

std::size_t LinkedProgram::slot_of(std::string_view name) {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (slots_[i].name == name) return i;
    }
    slots_.push_back({name, glGetUniformLocation(program_, std::string(name).c_str())});
    return slots_.size() - 1;
}

void LinkedProgram::upload(Slot& slot, GLenum type, const void* value, int count) {
    const int words = type == GL_FLOAT_MAT4   ? 16
                      : type == GL_FLOAT_VEC4 ? 4 * count
                      : type == GL_FLOAT_VEC3 ? 3
                      : type == GL_FLOAT_VEC2 ? 2
                                              : 1;
    const std::size_t bytes = words * sizeof(float);
    if (slot.location < 0 || std::memcmp(slot.value.data(), value, bytes) == 0) return;
    std::memcpy(slot.value.data(), value, bytes);
    const float* floats = slot.value.data();
    switch (type) {
        case GL_INT: return glUniform1i(slot.location, *static_cast<const int*>(value));
        case GL_FLOAT: return glUniform1f(slot.location, floats[0]);
        case GL_FLOAT_VEC2: return glUniform2f(slot.location, floats[0], floats[1]);
        case GL_FLOAT_VEC3: return glUniform3f(slot.location, floats[0], floats[1], floats[2]);
        case GL_FLOAT_VEC4: return glUniform4fv(slot.location, count, floats);
        default: return glUniformMatrix4fv(slot.location, 1, GL_FALSE, floats);
    }
}

void LinkedProgram::set(std::string_view name, GLenum type, const void* value, int count) {
    upload(slots_[slot_of(name)], type, value, count);
}

void LinkedProgram::set_draw(const Draw& draw) {
    // This runs for every draw, so these two have fixed slots.
    if (slots_.empty()) {
        slot_of("u_model");
        slot_of("u_color");
    }
    upload(slots_[0], GL_FLOAT_MAT4, &draw.model, 1);
    upload(slots_[1], GL_FLOAT_VEC4, &draw.color, 1);
}

void LinkedProgram::set_pass(const Pass& pass) {
    if (view_ != pass.view) {
        view_ = pass.view;
        const mat4 to_clip = pass.view.to_clip();
        set("u_to_clip", GL_FLOAT_MAT4, &to_clip);
        // A view that flattens the scene into a shadow has no eye.
        const vec3 eye = glm::determinant(pass.view.camera) == 0 ? vec3(0) : pass.view.eye();
        set("u_eye", GL_FLOAT_VEC3, &eye);
    }
    set("u_light", GL_FLOAT_VEC4, &pass.light.position);
    set("u_light_color", GL_FLOAT_VEC3, &pass.light.color);
    set("u_sky_light", GL_FLOAT_VEC3, &pass.light.sky);
    set("u_ground_light", GL_FLOAT_VEC3, &pass.light.ground);

    std::array<Plane, Pass::most_clip_planes> planes{};  // a zero plane cuts nothing
    std::copy_n(pass.clip_planes.begin(), std::min(planes.size(), pass.clip_planes.size()), planes.begin());
    set("u_clip_planes", GL_FLOAT_VEC4, planes.data(), planes.size());
}

ProgramCache::Entry& ProgramCache::entry_for(const Program& program, Variant variant) {
    for (Entry& entry : entries_) {
        if (entry.variant == variant && entry.program == program) return entry;
    }
    Entry& entry = entries_.emplace_back(Entry{program, variant});
    start_build(entry);
    return entry;
}

LinkedProgram* ProgramCache::use(const Program& program, Variant variant) {
    if (current_ == nullptr || current_->variant != variant || current_->program != program) {
        current_ = &entry_for(program, variant);
        finish_build(*current_);
        glUseProgram(current_->linked.name());
    }
    return current_->linked.name() != 0 ? &current_->linked : nullptr;
}

void ProgramCache::finish_builds() {
    for (Entry& entry : entries_) finish_build(entry);
}

void ProgramCache::replace(std::string_view name, std::string text) {
    for (ShaderFile& file : sources_.files()) {
        if (file.name == name) file.text.swap(text);
    }
    problem_.reset();
    current_ = nullptr;
    for (Entry& entry : entries_) start_build(entry);
    finish_builds();
}

void ProgramCache::start_build(Entry& entry) {
    std::string sources[2];
    Problem problem = sources_.assemble(entry.program.vertex, entry.variant, sources[0]);
    if (!problem) problem = sources_.assemble(entry.program.fragment, entry.variant, sources[1]);
    if (problem) return report(std::move(*problem));

    entry.unfinished = GlObject(GlObject::Kind::Program);
    for (int stage = 0; stage < 2; ++stage) {
        const GLuint shader = entry.shaders[stage] =
            glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        const char* text = sources[stage].c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(entry.unfinished, shader);
    }
    const char* position = "gl_Position";
    if (entry.variant.probe)
        glTransformFeedbackVaryings(entry.unfinished, 1, &position, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(entry.unfinished);
}

void ProgramCache::finish_build(Entry& entry) {
    if (entry.unfinished == 0) return;
    GlObject program = std::move(entry.unfinished);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    std::string log;
    char text[4096] = {};
    for (const GLuint shader : entry.shaders) {
        if (!linked) glGetShaderInfoLog(shader, sizeof text, nullptr, text);
        log += text;
        glDeleteShader(shader);
    }
    if (linked) {
        entry.linked = LinkedProgram(std::move(program));
    } else if (!trim(log).empty()) {
        report(sources_.name_files_in(log));
    } else {
        glGetProgramInfoLog(program, sizeof text, nullptr, text);
        report(concat(
            {"shaders/", entry.program.vertex, " and shaders/", entry.program.fragment, ": ", trim(text)}));
    }
}

void ProgramCache::report(std::string problem) {
    if (!problem_) problem_ = std::move(problem);
}

}  // namespace lab
