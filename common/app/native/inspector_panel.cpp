#include "app/native/inspector_panel.hpp"

#include "app/native/pass_editor.hpp"

namespace lab {
namespace {

ImU32 packed(const Color& color) {
    return ImGui::ColorConvertFloat4ToU32(to_imgui(color));
}

}  // namespace

void InspectorPanel::refresh_answers() {
    constexpr double seconds_between = 0.3;
    if (answered_revision_ == figure_.revision()) return;
    if (!figure_.paused() && ImGui::GetTime() - answered_at_ < seconds_between) return;
    answered_revision_ = figure_.revision();
    answered_at_ = ImGui::GetTime();
    legend_ = stage_.legend();
    history_.clear();
    const std::optional<ivec2> pixel = figure_.pixel();
    if (!pixel) return;
    for (const Event& event : stage_.history(*pixel).events) {
        history_.push_back({event.pass->key,
                            concat({std::to_string(event.pass->number), " ", event.pass->name}),
                            concat({event.clear ? "" : concat({name(event.side), " face, "}), event.text()}),
                            event.outcome == Outcome::Passed});
    }
}

void InspectorPanel::sections() {
    if (!stage_.remark().empty()) wrapped_text(stage_.remark());
    ImGui::Separator();
    view_section();
    if (ImGui::Button(gestures_.picking ? "Now click a pixel" : "Ask a pixel why"))
        gestures_.picking = !gestures_.picking;

    const Frame frame = figure_.frame();
    show_timeline(controls_, frame);
    if (!figure_.step().empty())
        show_pass_editor(controls_, frame, passes_through(figure_.step(), frame) - 1);
    findings_section();
    code_.show(figure_);
}

void InspectorPanel::view_section() {
    const ViewSettings view = figure_.view();
    controls_.combo("View", view_names[static_cast<std::size_t>(view.kind)], view_names, "view");
    ImGui::SameLine();
    controls_.check_box("Ghost masks", view.ghost, "ghost");
    int bit = view.bit.value_or(-1);
    if (view.shows_stencil() && ImGui::SliderInt("Bit", &bit, -1, 7, bit < 0 ? "all bits" : "bit %d")) {
        controls_.set("bit", bit < 0 ? "" : std::to_string(bit));
    }
    for (std::size_t i = 0; i < legend_.size(); ++i) {
        const LegendEntry& entry = legend_[i];
        if (i % 2 == 1) ImGui::SameLine(170);
        ImGui::ColorButton(entry.label.c_str(), to_imgui(entry.color), ImGuiColorEditFlags_NoTooltip,
                           {13, 13});
        ImGui::SameLine();
        ImGui::TextUnformatted(entry.label.c_str());
        if (!entry.pixels) continue;
        ImGui::SameLine();
        ImGui::TextColored(to_imgui(quiet_color), "%d px", *entry.pixels);
    }
}

void InspectorPanel::findings_section() {
    // Whoever has edited a pass, or brought a scene, wants to know what is wrong.
    if (!figure_.edits().empty() || figure_.sample().document()) ImGui::SetNextItemOpen(true, ImGuiCond_Once);
    const bool open = ImGui::CollapsingHeader("Check for mistakes");
    checking_ = (open || figure_.sample().has_remark()) && stage_.continue_checking();
    if (!open) return;
    if (stage_.findings().empty())
        wrapped_text(checking_ && figure_.paused() ? "Checking..." : "None found.", quiet_color);
    for (const Finding& finding : stage_.findings()) {
        wrapped_text(finding.text, warning_color);
        wrapped_text(finding.fix);
        if (finding.edits.empty() ||
            !ImGui::Button(concat({"Make that fix##", finding.id(), finding.key}).c_str()))
            continue;
        for (const Edit& edit : finding.edits) controls_.set("edit", edit.text());
    }
}

void InspectorPanel::over_picture() {
    refresh_answers();
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 display{io.DisplaySize.x, io.DisplaySize.y};
    if (const std::optional<ivec2> pixel = figure_.pixel()) {
        const vec2 at = (vec2(*pixel) + 0.5f) / vec2(figure_.moment().size) * display;
        ImGui::GetBackgroundDrawList()->AddCircle({at.x, at.y}, 8, packed(black), 0, 4);
        ImGui::GetBackgroundDrawList()->AddCircle({at.x, at.y}, 8, packed(white), 0, 2);
        history_window(*pixel);
    }
    const bool wanted = figure_.view().shows_stencil() || gestures_.picking;
    if (wanted && !io.WantCaptureMouse && ImGui::IsMousePosValid() && !io.MouseDown[0]) {
        ImGui::BeginTooltip();
        magnifier(gestures_.pixel_at(vec2(io.MousePos.x, io.MousePos.y) / display));
        ImGui::EndTooltip();
    }
}

void InspectorPanel::history_window(ivec2 pixel) {
    constexpr float margin = 10, width = 380;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - margin, margin}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(60.0f, display.y - 2 * margin)});
    const std::string title =
        concat({"Pixel ", std::to_string(pixel.x), ",", std::to_string(pixel.y), "###history"});
    bool open = true;
    if (ImGui::Begin(title.c_str(), &open, ImGuiWindowFlags_AlwaysAutoResize)) {
        magnifier(pixel);
        for (std::size_t i = 0; i < history_.size(); ++i) {
            const HistoryRow& row = history_[i];
            const bool starts_pass = i == 0 || history_[i - 1].key != row.key;
            if (starts_pass && ImGui::Selectable(concat({row.heading, "###", row.key}).c_str()))
                controls_.set("step", row.key);
            ImGui::Indent();
            wrapped_text(row.text, row.passed ? quiet_color : warning_color);
            ImGui::Unindent();
        }
    }
    ImGui::End();
    if (!open) controls_.set("explain", "");
}

void InspectorPanel::magnifier(ivec2 pixel) {
    constexpr float cell = 26;
    Rect box;
    const StencilImage values = stage_.stencil_around(pixel, 3, box);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const int value = values.at(x, box.height - 1 - y);
            const Color color = value_color(value);
            const ImU32 ink = packed(color.g > 0.5f ? black : white);
            const ImVec2 from{corner.x + x * cell, corner.y + y * cell},
                to{from.x + cell - 1, from.y + cell - 1};
            const std::string text = std::to_string(value);
            list.AddRectFilled(from, to, packed(color));
            list.AddText({from.x + (cell - ImGui::CalcTextSize(text.c_str()).x) / 2, from.y + 6}, ink,
                         text.c_str());
            if (ivec2(box.x + x, box.y + y) == pixel) list.AddRect(from, to, ink, 0, 0, 2);
        }
    }
    ImGui::Dummy({box.width * cell, box.height * cell});
}

}  // namespace lab
