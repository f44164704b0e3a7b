// Linked with from-scratch in place of three SDL functions: it saves the first frame, and exits.
#include <SDL.h>

#include <cstdio>
#include <cstdlib>

#include "app/native/png.hpp"

extern "C" {

Uint32 stopped_clock() {
    return 0;
}

const char* any_video_driver() {
    return "any";
}

void save_first_frame(SDL_Window* window) {
    lab::ivec2 size;
    SDL_GL_GetDrawableSize(window, &size.x, &size.y);
    lab::Image picture(size);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    lab::Problem problem = lab::write_png("from-scratch.png", picture);
    if (glGetError() != GL_NO_ERROR) problem = "The frame raised a GL error.";
    if (lab::gl_integer(GL_STENCIL_WRITEMASK) != 0xFF || !glIsEnabled(GL_DEPTH_TEST)) {
        problem = "The frame did not restore its state.";
    }
    if (problem) std::fprintf(stderr, "%s\n", problem->c_str());
    std::exit(problem ? 1 : 0);
}
}
