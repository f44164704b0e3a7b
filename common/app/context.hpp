// A window and its GL context, with a stencil buffer that has been checked and not just asked for.
#pragma once

#include <SDL.h>

#include "geometry/math.hpp"
#include "render/shader_source.hpp"

namespace lab {

struct ContextRequest {
    std::string title{};
    ivec2 size{1, 1};
    Uint32 window_flags = SDL_WINDOW_HIDDEN;
    std::optional<Api> api{};  // by default ES 3.0, or desktop 3.3 core where there is no ES
};

class Context {
public:
    Context() = default;
    Context(const Context&) = delete;
    ~Context() { close(); }

    Problem open(const ContextRequest& request);

    SDL_Window* window() const { return window_; }
    SDL_GLContext gl() const { return gl_; }
    Api api() const { return api_; }

private:
    Problem open_with(Api api, const ContextRequest& request);
    void close();

    SDL_Window* window_ = nullptr;
    SDL_GLContext gl_ = nullptr;
    Api api_ = Api::Es;
};

// What differs between the targets; native/ and web/ each define these.
namespace platform {
std::vector<Api> apis();  // in order of preference
bool load_gl();
std::string_view advice_without_gl();
}  // namespace platform

}  // namespace lab
