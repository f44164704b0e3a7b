// The helper alone, with the system's own EGL and GL headers: prints a small masked frame as text.
#include <cstdio>

#include <EGL/egl.h>
#include <GLES3/gl3.h>

#include "stencil/apply.hpp"

namespace {

constexpr int side = 4;

bool open_context() {
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    const EGLint buffers[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_STENCIL_SIZE, 8, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglInitialize(display, nullptr, nullptr);
    eglChooseConfig(display, buffers, &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    return eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, nullptr, version));
}

void attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

// A white square in the middle, as a share of the picture's width.
void draw_square(float share) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, R"(#version 300 es
        uniform float share;
        void main() { gl_Position = vec4(share * (2. * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.), 0, 1); })");
    attach(program, GL_FRAGMENT_SHADER, R"(#version 300 es
        out lowp vec4 color;
        void main() { color = vec4(1); })");
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "share"), share);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace

int main() {
    using namespace lab;
    if (!open_context()) return 1;

    StateCache gl;
    gl.clear({.color = {{0, 0, 0, 1}}, .depth = 1.0f, .stencil = 0});
    gl.apply({.stencil = stencil::write(1), .depth = depth::off, .color_write = false});
    draw_square(0.5f);
    gl.apply({.stencil = stencil::not_equal(1)});
    draw_square(1);

    GLubyte pixels[side][side][4];
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (const auto& row : pixels) {
        for (const auto& pixel : row) std::putchar(pixel[0] > 0 ? '#' : '.');
        std::putchar('\n');
    }
}
