#include "render/gl.hpp"

namespace lab {

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
        case Kind::Buffer: glGenBuffers(1, &name_); break;
        case Kind::VertexArray: glGenVertexArrays(1, &name_); break;
        case Kind::Texture: glGenTextures(1, &name_); break;
        case Kind::Renderbuffer: glGenRenderbuffers(1, &name_); break;
        case Kind::Framebuffer: glGenFramebuffers(1, &name_); break;
        case Kind::Program: name_ = glCreateProgram(); break;
    }
}

GlObject::~GlObject() {
    if (name_ == 0) return;
    switch (kind_) {
        case Kind::Buffer: glDeleteBuffers(1, &name_); break;
        case Kind::VertexArray: glDeleteVertexArrays(1, &name_); break;
        case Kind::Texture: glDeleteTextures(1, &name_); break;
        case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name_); break;
        case Kind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
        case Kind::Program: glDeleteProgram(name_); break;
    }
}

int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

}  // namespace lab
