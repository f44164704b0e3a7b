#include "app/context.hpp"

#include "render/gl.hpp"

namespace lab {

Problem Context::open(const ContextRequest& request) {
    std::string failures;
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0 && SDL_Init(SDL_INIT_VIDEO) != 0) {
        failures = concat({"SDL could not start its video driver: ", SDL_GetError(), "\n"});
    } else {
        for (const Api api : request.api ? std::vector{*request.api} : platform::apis()) {
            const Problem problem = open_with(api, request);
            if (!problem) return {};
            close();
            failures += concat({api == Api::Es ? "No OpenGL ES 3.0 (WebGL2)" : "No OpenGL 3.3 core",
                                " context with 8 stencil bits: ", *problem, "\n"});
        }
    }
    return concat({failures, platform::advice_without_gl()});
}

Problem Context::open_with(Api api, const ContextRequest& request) {
    api_ = api;
    const bool es = api == Api::Es;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    // Buffers must be asked for before the window exists; none can be added later.
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);

    window_ = SDL_CreateWindow(request.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               request.size.x, request.size.y, SDL_WINDOW_OPENGL | request.window_flags);
    if (window_ != nullptr) gl_ = SDL_GL_CreateContext(window_);
    if (gl_ == nullptr) return SDL_GetError();
    if (!platform::load_gl()) return "the driver lacks some of its functions";

    // Without a stencil buffer every test passes and no error is raised, so ask what we got.
    GLint bits = 0;
    if (es) {
        bits = gl_integer(GL_STENCIL_BITS);
    } else {
        glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_STENCIL,
                                              GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE, &bits);
    }
    if (bits < 8) return concat({"the driver gave ", std::to_string(bits)});
    return {};
}

void Context::close() {
    if (gl_ != nullptr) SDL_GL_DeleteContext(std::exchange(gl_, nullptr));
    if (window_ != nullptr) SDL_DestroyWindow(std::exchange(window_, nullptr));
}

}  // namespace lab
