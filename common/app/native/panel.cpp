#include "app/native/panel.hpp"

#include <cstdio>

#include <imgui_backends.h>
#include <imgui_internal.h>

#include "app/embedded.hpp"

namespace lab {
namespace {

std::string shell_quoted(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

}  // namespace

Panel::Panel(const Context& context, Figure& figure, Stage& stage, Gestures& gestures)
    : figure_(figure), controls_{figure}, inspector_(controls_, stage, gestures) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.06f, 0.07f, 0.12f, 0.94f};
    ImGui_ImplSDL2_InitForOpenGL(context.window(), context.gl());
    ImGui_ImplOpenGL3_Init(context.api() == Api::Es ? "#version 300 es" : "#version 330 core");
}

Panel::~Panel() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Panel::handle(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    models_.handle(event);
    frames_owed_ = 4;  // ImGui takes a few frames to settle after an event
}

// ImGui's own answer is for where the pointer was in the last frame, and a finger was nowhere.
bool Panel::wants_pointer(vec2 at) const {
    const ImGuiContext& ui = *ImGui::GetCurrentContext();
    const ImVec2 point{at.x * ui.IO.DisplaySize.x, at.y * ui.IO.DisplaySize.y};
    const auto covers = [&](const ImGuiWindow* window) {
        return window->Active && !(window->Flags & ImGuiWindowFlags_Tooltip) &&
               window->OuterRectClipped.Contains(point);
    };
    return ui.ActiveId != 0 || !ui.OpenPopupStack.empty() ||
           std::any_of(ui.Windows.begin(), ui.Windows.end(), covers);
}

bool Panel::wants_keys() const {
    return ImGui::GetIO().WantTextInput;
}

void Panel::step_by(int passes) {
    const Passes& all = figure_.frame().passes;
    const int last = static_cast<int>(all.size()) - 1;
    const int chosen = std::max(0, static_cast<int>(figure_.passes_drawn()) - 1 + passes);
    controls_.set("step", chosen > last ? "" : all[chosen].key);
}

void Panel::next_view() {
    controls_.set("view",
                  view_names[(static_cast<std::size_t>(figure_.view().kind) + 1) % view_names.size()]);
}

void Panel::copy_command() {
    std::string command = concat({"stencil-", sample_name()});
    if (!figure_.file_name().empty()) command += " " + shell_quoted(figure_.file_name());
    if (!models_.shown.empty()) command += " --model " + shell_quoted(models_.shown);
    for (const Option& option : figure_.address()) command += concat({" --", option.name, " ", option.value});
    SDL_SetClipboardText(command.c_str());
    std::puts(command.c_str());
    std::fflush(stdout);
}

void Panel::playback() {
    if (ImGui::Button(figure_.paused() ? "Play " : "Pause"))
        controls_.set("paused", figure_.paused() ? "off" : "on");
    ImGui::SameLine();
    if (ImGui::Button("Reset")) {
        controls_.set("reset", "parameters");
        controls_.set("reset", "edits");
    }
    ImGui::SameLine();
    if (ImGui::Button("Copy command")) copy_command();
    ImGui::SameLine();
    ImGui::Text("%.2f s", figure_.time());
}

void Panel::parameter(const Parameter& parameter) {
    const std::string label(parameter.label);
    const std::string prefix = concat({parameter.name, "="});
    if (parameter.is_switch()) return controls_.check_box(label, parameter.value() != 0, "set", prefix);
    if (!parameter.choices.empty())
        return controls_.combo(label, parameter.text(), parameter.choices, "set", prefix);
    double value = parameter.value();
    const Range& range = parameter.range;
    if (ImGui::SliderScalar(label.c_str(), ImGuiDataType_Double, &value, &range.min, &range.max,
                            range.whole ? "%.0f" : "%.2f")) {
        controls_.set("set", prefix + format_number(value));
    }
}

void Panel::lay_out(const Problem& shader_problem) {
    frames_owed_ = models_.has_work() ? 4 : std::max(0, frames_owed_ - 1);
    models_.update();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    if (!visible_) return;

    constexpr float margin = 10, width = 340;
    ImGui::SetNextWindowPos({margin, margin}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(60.0f, ImGui::GetIO().DisplaySize.y - 2 * margin)});
    if (ImGui::Begin(std::string(sample_name()).c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
        ImGui::PushItemWidth(130);
        playback();
        models_.lay_out();
        if (const Document* document = figure_.sample().document()) {
            wrapped_text(document->title);
            for (const std::string& note : document->notes) wrapped_text(note, quiet_color);
        }
        for (const Problem& problem : {figure_.file_problem(), shader_problem, controls_.problem}) {
            if (problem) wrapped_text(*problem, warning_color);
        }
        for (const bool tucked : {false, true}) {
            if (tucked && !ImGui::TreeNode("Camera, pointer and keys")) break;
            for (const Parameter* one : figure_.sample().parameters()) {
                if (one->shown() && one->placement.tucked == tucked) parameter(*one);
            }
            if (!tucked) continue;
            wrapped_text(
                "Drag, wheel and WASD move. Space pauses, the arrows step, V changes the view, C copies "
                "the command, H hides this panel, Esc closes.",
                quiet_color);
            ImGui::TreePop();
        }
        inspector_.sections();
        ImGui::PopItemWidth();
    }
    ImGui::End();
    inspector_.over_picture();
}

void Panel::draw() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace lab
