// Compiled programs, and the uniforms that the renderer gives every one of them.
#pragma once

#include <deque>

#include "render/frame.hpp"
#include "render/gl.hpp"
#include "render/shader_source.hpp"

namespace lab {

class LinkedProgram {
public:
    LinkedProgram() = default;
    explicit LinkedProgram(GlObject program) : program_(std::move(program)) {}

    GLuint name() const { return program_; }
    // Sets a uniform of the program in use, unless it already has that value.
    void set(std::string_view name, GLenum type, const void* value, int count = 1);
    void set_pass(const Pass& pass);
    void set_draw(const Draw& draw);

private:
    struct Slot {
        std::string_view name;
        GLint location;
        std::array<float, 4 * Pass::most_clip_planes> value{};  // GL starts every uniform at zero too
    };
    std::size_t slot_of(std::string_view name);
    static void upload(Slot& slot, GLenum type, const void* value, int count);

    GlObject program_;
    std::vector<Slot> slots_;
    std::optional<View> view_;
};

class ProgramCache {
public:
    explicit ProgramCache(ShaderSources sources) : sources_(std::move(sources)) {}

    // A driver builds several programs at once, as long as nobody asks how one of them went.
    void request(const Program& program, Variant variant) { entry_for(program, variant); }
    void finish_builds();
    bool empty() const { return entries_.empty(); }

    // Null if the program has never compiled.
    LinkedProgram* use(const Program& program, Variant variant);
    void forget_current() { current_ = nullptr; }

    // Rebuilds the programs with a file's new text. One that fails keeps its last good build.
    void replace(std::string_view name, std::string text);
    const std::vector<ShaderFile>& files() { return sources_.files(); }
    // What is wrong with the shaders as they are now.
    const Problem& problem() const { return problem_; }

private:
    struct Entry {
        Program program;
        Variant variant;
        LinkedProgram linked{};
        GlObject unfinished{};
        GLuint shaders[2]{};  // of the unfinished one
    };
    Entry& entry_for(const Program& program, Variant variant);
    void start_build(Entry& entry);
    void finish_build(Entry& entry);
    void report(std::string problem);

    ShaderSources sources_;
    std::deque<Entry> entries_;
    Entry* current_ = nullptr;
    Problem problem_;
};

}  // namespace lab
