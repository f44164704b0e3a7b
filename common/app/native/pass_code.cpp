#include "app/native/pass_code.hpp"

#include "app/native/controls.hpp"
#include "app/steps.hpp"
#include "dialects/api.hpp"

namespace lab {
namespace {

using dialects::Dialect;

bool choose(Dialect& chosen) {
    const auto title = [](Dialect dialect) { return std::string(dialects::api(dialect).title); };
    if (!ImGui::BeginCombo("This pass as...", title(chosen).c_str(), ImGuiComboFlags_HeightLarge))
        return false;
    const Dialect before = chosen;
    for (std::size_t i = 0; i < dialects::dialect_names.size(); ++i) {
        const auto dialect = static_cast<Dialect>(i);
        if (ImGui::Selectable(title(dialect).c_str(), dialect == before)) chosen = dialect;
    }
    ImGui::EndCombo();
    return chosen != before;
}

}  // namespace

void PassCode::show(Figure& figure) {
    if (!ImGui::CollapsingHeader("As code")) return;
    bool changed = std::exchange(printed_revision_, figure.revision()) != figure.revision();
    if (figure.step().empty()) {
        wrapped_text("The whole frame as GL calls. Step to a pass to see it in another API.", quiet_color);
    } else {
        changed = ImGui::Checkbox("The whole frame as GL calls", &whole_frame_) || changed;
        if (!whole_frame_) changed = choose(dialect_) || changed;
    }
    if (changed) {
        const std::string key = whole_frame_ ? "" : figure.step();
        printed_ = dialects::print(steps_of(figure.frame(), key), key.empty() ? Dialect::Gl : dialect_);
    }

    if (printed_.error) return wrapped_text(*printed_.error, warning_color);
    if (!printed_.code.empty()) {
        if (ImGui::Button("Copy code")) ImGui::SetClipboardText(printed_.code.c_str());
        if (ImGui::BeginChild("code", {0, 170}, true, ImGuiWindowFlags_HorizontalScrollbar))
            ImGui::TextUnformatted(printed_.code.c_str());
        ImGui::EndChild();
    }
    for (const std::string& warning : printed_.warnings) wrapped_text(warning, quiet_color);
}

}  // namespace lab
