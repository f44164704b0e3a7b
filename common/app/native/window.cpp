#include "app/native/window.hpp"

#include "app/embedded.hpp"
#include "app/native/file_watch.hpp"
#include "app/native/panel.hpp"
#include "app/native/path.hpp"

namespace lab {
namespace {

constexpr Uint32 poll_milliseconds = 200;

class Window {
public:
    Window(const CommandLine& command, Figure& figure, Renderer& renderer, const Context& context)
        : figure_(figure),
          renderer_(renderer),
          window_(context.window()),
          panel_(context, figure, stage_, gestures_) {
        const bool chosen = !command.shader_folder.empty();
        const std::filesystem::path folder = path_of(chosen ? command.shader_folder : shader_folder());
        for (const ShaderFile& file : renderer.programs().files()) {
            FileWatch& watch = shader_watches_.emplace_back(folder / file.name);
            // The checkout may have moved on since an installed program was built: only a new save counts.
            if (!chosen) watch.poll();
        }
        // Where a window's units are not pixels, as on a Retina display, --size still means pixels.
        const ivec2 fitted = figure.moment().size * size_in_units() / size_in_pixels();
        if (fitted != size_in_units() && command.size_given) SDL_SetWindowSize(window_, fitted.x, fitted.y);
        panel_.models().shown = command.model;
        SDL_GL_SetSwapInterval(1);
    }

    void run() {
        Uint64 last_tick = SDL_GetPerformanceCounter();
        while (open_) {
            // Nothing is drawn while nothing changes, or while nobody can see it.
            const bool hidden = SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
            if (hidden || !has_work()) {
                SDL_WaitEventTimeout(nullptr, poll_milliseconds);
                last_tick = SDL_GetPerformanceCounter();
            }
            for (SDL_Event event; SDL_PollEvent(&event);) handle(event);
            reload_files();
            if (hidden || !has_work()) continue;

            const Uint64 now = SDL_GetPerformanceCounter();
            const double seconds =
                static_cast<double>(now - std::exchange(last_tick, now)) / SDL_GetPerformanceFrequency();
            draw(std::min(seconds, 0.25));
        }
    }

private:
    ivec2 size_in_units() const {
        ivec2 size;
        SDL_GetWindowSize(window_, &size.x, &size.y);
        return glm::max(size, 1);
    }

    ivec2 size_in_pixels() const {
        ivec2 size;
        SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
        return glm::clamp(size, 1, renderer_.largest_size());
    }

    // By position, so that they lie together on any keyboard layout.
    vec2 held_direction() const {
        if (panel_.wants_keys()) return {};
        const Uint8* down = SDL_GetKeyboardState(nullptr);
        return {down[SDL_SCANCODE_D] - down[SDL_SCANCODE_A], down[SDL_SCANCODE_W] - down[SDL_SCANCODE_S]};
    }

    bool has_work() const {
        return !figure_.paused() || !stage_.up_to_date() || panel_.has_work() || held_direction() != vec2(0);
    }

    void draw(double seconds) {
        figure_.resize(size_in_pixels());
        figure_.advance(seconds);
        gestures_.walk(held_direction() * static_cast<float>(seconds));
        panel_.lay_out(renderer_.programs().problem());
        stage_.present();
        panel_.draw();
        SDL_GL_SwapWindow(window_);
        report_shader_problem();
    }

    void handle(const SDL_Event& event) {
        using Phase = Gestures::Phase;
        panel_.handle(event);
        const auto point = [&](Phase phase, int id, vec2 at, bool touch) {
            // A drag that began in the picture goes on over the panel.
            last_pointer_ = at;
            if (panel_.wants_pointer(at) && !dragging_) return;
            if (phase != Phase::Move) dragging_ = phase == Phase::Down;
            gestures_.pointer(phase, id, at, touch);
        };
        const auto mouse = [&](Phase phase, Uint32 device, ivec2 at) {
            if (device != SDL_TOUCH_MOUSEID) point(phase, -1, vec2(at) / vec2(size_in_units()), false);
        };
        const auto finger = [&](Phase phase) {
            // A trackpad's fingers already move the mouse.
            if (SDL_GetTouchDeviceType(event.tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
            point(phase, static_cast<int>(event.tfinger.fingerId), {event.tfinger.x, event.tfinger.y}, true);
        };
        switch (event.type) {
            case SDL_QUIT: open_ = false; break;
            case SDL_MOUSEMOTION:
                return mouse(Phase::Move, event.motion.which, {event.motion.x, event.motion.y});
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                if (event.button.button != SDL_BUTTON_LEFT) break;
                return mouse(event.button.state == SDL_PRESSED ? Phase::Down : Phase::Up, event.button.which,
                             {event.button.x, event.button.y});
            case SDL_FINGERMOTION: return finger(Phase::Move);
            case SDL_FINGERDOWN: return finger(Phase::Down);
            case SDL_FINGERUP: return finger(Phase::Up);
            case SDL_MOUSEWHEEL:
                if (!panel_.wants_pointer(last_pointer_)) gestures_.zoom(0.12f * event.wheel.preciseY);
                break;
            case SDL_KEYDOWN:
                if (!panel_.wants_keys()) press(event.key.keysym);
                break;
            default: break;
        }
    }

    void press(const SDL_Keysym& key) {
        switch (key.sym) {
            case SDLK_SPACE: figure_.set("paused", figure_.paused() ? "off" : "on"); break;
            case SDLK_LEFT: panel_.step_by(-1); break;
            case SDLK_RIGHT: panel_.step_by(1); break;
            case SDLK_v: panel_.next_view(); break;
            case SDLK_h: panel_.toggle(); break;
            case SDLK_c: panel_.copy_command(); break;
            case SDLK_ESCAPE:
                open_ = figure_.pixel().has_value();
                figure_.set("explain", "");
                break;
            default: break;
        }
    }

    void reload_files() {
        if (SDL_GetTicks() - last_poll_ < poll_milliseconds) return;
        last_poll_ = SDL_GetTicks();
        if (const std::optional<std::string> text = document_watch_.poll()) {
            const std::string name = figure_.file_name();
            if (const Problem problem = figure_.open(name, *text))
                fail(BadInput, concat({name, ": ", *problem}));
        }
        ProgramCache& programs = renderer_.programs();
        for (std::size_t i = 0; i < shader_watches_.size(); ++i) {
            std::optional<std::string> text = shader_watches_[i].poll();
            if (!text || *text == programs.files()[i].text) continue;
            programs.replace(programs.files()[i].name, std::move(*text));
            stage_.invalidate();
        }
    }

    void report_shader_problem() {
        const Problem& problem = renderer_.programs().problem();
        if (problem && problem != reported_) fail(BadInput, *problem);
        reported_ = problem;
    }

    Figure& figure_;
    Renderer& renderer_;
    SDL_Window* window_;
    Stage stage_{figure_, renderer_};
    Gestures gestures_{figure_};
    Panel panel_;
    std::vector<FileWatch> shader_watches_;
    FileWatch document_watch_{path_of(figure_.file_name())};
    Problem reported_;
    vec2 last_pointer_{};
    Uint32 last_poll_ = SDL_GetTicks();
    bool open_ = true, dragging_ = false;
};

}  // namespace

void run_window(const CommandLine& command, Figure& figure, Renderer& renderer, const Context& context) {
    Window(command, figure, renderer, context).run();
}

}  // namespace lab
