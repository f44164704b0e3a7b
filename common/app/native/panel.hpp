// The Dear ImGui panel. It only shows what the figure and the inspector return.
#pragma once

#include "app/context.hpp"
#include "app/gestures.hpp"
#include "app/native/inspector_panel.hpp"
#include "app/native/model_loader.hpp"

namespace lab {

class Panel {
public:
    Panel(const Context& context, Figure& figure, Stage& stage, Gestures& gestures);
    Panel(const Panel&) = delete;
    ~Panel();

    void handle(const SDL_Event& event);
    // `at` runs from (0, 0) at the top left to (1, 1).
    bool wants_pointer(vec2 at) const;
    bool wants_keys() const;
    bool has_work() const {
        return frames_owed_ > 0 || models_.has_work() || (visible_ && inspector_.has_work());
    }

    // May change the figure, so it comes before the picture is drawn, and `draw` after.
    void lay_out(const Problem& shader_problem);
    void draw();

    ModelLoader& models() { return models_; }
    void toggle() { visible_ = !visible_; }
    void step_by(int passes);
    void next_view();
    // Puts the command that gives this very frame on the clipboard, and prints it.
    void copy_command();

private:
    void playback();
    void parameter(const Parameter& parameter);

    Figure& figure_;
    Controls controls_;
    InspectorPanel inspector_;
    ModelLoader models_{figure_};
    bool visible_ = true;
    int frames_owed_ = 0;
};

}  // namespace lab
