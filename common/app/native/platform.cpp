#include "app/context.hpp"
#include "render/gl.hpp"

namespace lab::platform {

std::vector<Api> apis() {
    return {Api::Es, Api::Core};
}

bool load_gl() {
    // The calls that are used have the same names in ES 3.0 and desktop 3.3, so one loader serves both.
    const auto find = [](const char* name) {
        return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name));
    };
    return gladLoadGLES2(find) != 0 && glBlitFramebuffer != nullptr;
}

std::string_view advice_without_gl() {
    return "Update the graphics driver, or leave out --gl. On Linux without a GPU, install Mesa's software "
           "renderer (Debian: libegl1 libgles2 libgl1 libgl1-mesa-dri).";
}

}  // namespace lab::platform
