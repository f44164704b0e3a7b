#include "app/embedded.hpp"
#include "app/native/headless.hpp"
#include "app/native/window.hpp"

namespace lab {
namespace {

// With no display SDL quietly falls back to a driver that shows nothing, and a sample would run unseen for
// ever.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy";
}

ExitStatus run(int argc, char** argv) {
    Figure figure(make_sample());
    CommandLine command;
    if (const auto status = read_command_line(argc, argv, figure, command)) return *status;

    ContextRequest request{.title = concat({sample_name(), " - Stencil Lab"}), .api = command.api};
    if (command.wants_window()) {
        request.size = figure.moment().size;
        request.window_flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    }
#ifdef __linux__
    // Looking for a display that is not there makes Wayland's library complain.
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY")) SDL_SetHint("SDL_VIDEODRIVER", "offscreen");
#endif
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Only a window's loop would see the quit event that SDL makes of Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, command.wants_window() ? "0" : "1");
    Context context;
    if (const Problem problem = context.open(request)) return fail(NoContext, *problem);
    Renderer renderer(ShaderSources(context.api(), embedded_shaders()));

    if (!command.wants_window()) {
        const ivec2 size = figure.moment().size;
        if (std::max(size.x, size.y) <= renderer.largest_size())
            return run_headless(command, figure, renderer, context.api());
        return fail(BadInput, concat({"size: this driver draws at most ",
                                      std::to_string(renderer.largest_size()), " pixels each way."}));
    }
    if (!has_display()) {
        return fail(NoContext,
                    "There is no display to open a window on. Try --screenshot FILE, or see --help.");
    }
    run_window(command, figure, renderer, context);
    return Done;
}

}  // namespace
}  // namespace lab

int main(int argc, char** argv) {
    const int status = lab::run(argc, argv);
    SDL_Quit();
    return status;
}
