// The printed GL and helper code is compiled and run, and must draw what the helper's `apply` draws.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <glad/gles2.h>
#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "dialects/random_states.hpp"
#include "dialects/read.hpp"
#include "stencil/apply.hpp"

namespace lab::dialects {
namespace {

namespace printed_gl {
using Snippet = void (*)();
#include "printed_gl.inc"
}  // namespace printed_gl

namespace printed_lab {
using Snippet = State (*)();
#include "printed_lab.inc"
}  // namespace printed_lab

constexpr int size = 16;  // one pixel for each stencil value
using Pixels = std::vector<std::uint8_t>;

// Two triangles that each cover the picture and cross the others in depth; the second faces away.
constexpr const char* vertex_shader = R"(#version 300 es
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3), vec2(-1, -1), vec2(-1, 3), vec2(3, -1));
    void main() {
        vec2 corner = corners[gl_VertexID];
        gl_Position = vec4(corner, 0.25 * (gl_VertexID < 3 ? corner.x : corner.y), 1);
    })";
constexpr const char* fragment_shader = R"(#version 300 es
    precision highp float;
    uniform vec4 color;
    out vec4 result;
    void main() { result = color; })";

class PrintedGl : public testing::Test {
protected:
    void SetUp() override {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError();
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
        SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
        SDL_Window* window = SDL_CreateWindow("", 0, 0, size, size, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
        ASSERT_NE(SDL_GL_CreateContext(window), nullptr) << SDL_GetError();
        ASSERT_NE(gladLoadGLES2(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)), 0);

        const GLuint program = glCreateProgram();
        for (const auto& [type, source] :
             {std::pair{GL_VERTEX_SHADER, vertex_shader}, {GL_FRAGMENT_SHADER, fragment_shader}}) {
            const GLuint shader = glCreateShader(type);
            glShaderSource(shader, 1, &source, nullptr);
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        glUseProgram(program);
        color_ = glGetUniformLocation(program, "color");
        glDisable(GL_DITHER);
    }

    void TearDown() override { SDL_Quit(); }

    // The colours after the draw, then the stencil values, then where the depth has come nearer.
    Pixels draw(const std::function<void()>& set_state) const {
        StateCache cache;
        cache.clear({.color = {{0.2F, 0.4F, 0.6F, 0.8F}}, .depth = 0.5F});
        for (int value = 0; value < size * size; ++value) {
            cache.clear({.stencil = value * 37, .scissor = Rect{value % size, value / size, 1, 1}});
        }
        apply(Machine{}.state);
        set_state();
        glUniform4f(color_, 0.9F, 0.5F, 0.3F, 0.6F);
        glDrawArrays(GL_TRIANGLES, 0, 6);
        Pixels pixels;
        read_back(pixels);

        cache.forget();
        cache.clear({.color = {{0, 0, 0, 0}}});
        for (int bit = 1; bit < 256; bit *= 2) {
            cache.apply({.stencil = stencil::equal(bit, bit), .depth = depth::off, .blend = blend::add});
            glUniform4f(color_, static_cast<float>(bit) / 255, 0, 0, 0);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        cache.apply({.depth = depth::read_only, .cull = Cull::None, .blend = blend::add});
        glUniform4f(color_, 0, 0.25F, 0, 0);
        glDrawArrays(GL_TRIANGLES, 0, 6);
        read_back(pixels);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return pixels;
    }

    // `run(i)` sets the i-th random state by the printed code.
    void expect_same_pictures(Dialect dialect, std::size_t count,
                              const std::function<void(std::size_t)>& run) const {
        RandomStates random(dialect);
        std::set<Pixels> different;
        for (std::size_t i = 0; i < count; ++i) {
            const State state = random.next();
            const Pixels expected = draw([&] { apply(state); });
            EXPECT_TRUE(draw([&] { run(i); }) == expected) << "state " << i;
            different.insert(expected);
        }
        EXPECT_GT(different.size(), count / 3);  // the scene does tell states apart
    }

private:
    static void read_back(Pixels& pixels) {
        const std::size_t start = pixels.size();
        pixels.resize(start + size * size * 4);
        glReadPixels(0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, &pixels[start]);
    }

    GLint color_ = -1;
};

TEST_F(PrintedGl, DrawsWhatTheHelperDraws) {
    expect_same_pictures(Dialect::Gl, printed_gl::snippets.size(),
                         [](std::size_t i) { printed_gl::snippets[i](); });
}

TEST_F(PrintedGl, SoDoesThePrintedHelperCode) {
    expect_same_pictures(Dialect::Lab, printed_lab::snippets.size(),
                         [](std::size_t i) { apply(printed_lab::snippets[i]()); });
}

}  // namespace
}  // namespace lab::dialects
