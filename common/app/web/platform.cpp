#include "app/context.hpp"

namespace lab::platform {

std::vector<Api> apis() {
    return {Api::Es};
}

bool load_gl() {
    return true;  // Emscripten links the functions in
}

std::string_view advice_without_gl() {
    return "Turn on graphics acceleration in the browser's settings, or try a current Chrome, Firefox or "
           "Safari.";
}

}  // namespace lab::platform
