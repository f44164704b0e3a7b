// OpenGL itself, and ownership of its objects. Only calls that ES 3.0 and desktop 3.3 share are used.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gles2.h>
#endif

#include <utility>

namespace lab {

class GlObject {
public:
    enum class Kind { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program };

    GlObject() = default;
    explicit GlObject(Kind kind);
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject();

    operator GLuint() const { return name_; }
    Kind kind() const { return kind_; }

private:
    Kind kind_ = Kind::Buffer;
    GLuint name_ = 0;
};

int gl_integer(GLenum name);

}  // namespace lab
