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

LinkedProgram* ProgramCache::use(const Program& program, Variant variant) {
    const auto matches = [&](const Entry& entry) {
        return entry.variant == variant && entry.program == program;
    };
    if (current_ == nullptr || !matches(*current_)) {
        const auto found = std::find_if(entries_.begin(), entries_.end(), matches);
        if (found != entries_.end()) {
            current_ = &*found;
        } else {
            current_ = &entries_.emplace_back(Entry{program, variant});
            build(*current_);
        }
        glUseProgram(current_->linked.name());
    }
    return current_->linked.name() != 0 ? &current_->linked : nullptr;
}

void ProgramCache::replace(std::string_view name, std::string text) {
    for (ShaderFile& file : sources_.files()) {
        if (file.name == name) file.text.swap(text);
    }
    problem_.reset();
    current_ = nullptr;
    for (Entry& entry : entries_) build(entry);
}

void ProgramCache::build(Entry& entry) {
    GlObject program(GlObject::Kind::Program);
    if (Problem problem = link(entry, program)) {
        if (!problem_) problem_ = std::move(problem);
    } else {
        entry.linked = LinkedProgram(std::move(program));
    }
}

Problem ProgramCache::link(const Entry& entry, GLuint program) const {
    std::vector<GLuint> shaders;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        std::string source;
        const std::string_view name =
            stage == GL_VERTEX_SHADER ? entry.program.vertex : entry.program.fragment;
        if (Problem problem = sources_.assemble(name, entry.variant, source)) return problem;
        const GLuint shader = shaders.emplace_back(glCreateShader(stage));
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    const char* position = "gl_Position";
    if (entry.variant.probe) glTransformFeedbackVaryings(program, 1, &position, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);

    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    std::string log;
    char text[4096] = {};
    for (const GLuint shader : shaders) {
        if (!linked) glGetShaderInfoLog(shader, sizeof text, nullptr, text);
        log += text;
        glDeleteShader(shader);
    }
    if (linked) return {};
    if (!trim(log).empty()) return sources_.name_files_in(log);
    glGetProgramInfoLog(program, sizeof text, nullptr, text);
    return concat(
        {"shaders/", entry.program.vertex, " and shaders/", entry.program.fragment, ": ", trim(text)});
}

}  // namespace lab
