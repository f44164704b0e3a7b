#include "app/native/controls.hpp"

#include "stencil/words.hpp"

namespace lab {

ImVec4 to_imgui(const Color& color) {
    return {color.r, color.g, color.b, color.a};
}

void wrapped_text(std::string text, const Color& color) {
    constexpr std::string_view arrow = "→";  // not in ImGui's own font
    for (std::size_t at = 0; (at = text.find(arrow, at)) != text.npos;) text.replace(at, arrow.size(), "->");
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void Controls::check_box(const std::string& label, bool on, std::string_view option,
                         std::string_view prefix) {
    if (ImGui::Checkbox(label.c_str(), &on)) set(option, concat({prefix, on ? "on" : "off"}));
}

void Controls::combo(const std::string& label, std::string_view current, Words choices,
                     std::string_view option, std::string_view prefix) {
    if (!ImGui::BeginCombo(label.c_str(), std::string(current).c_str(), ImGuiComboFlags_HeightLarge)) return;
    for (const std::string_view choice : choices) {
        if (ImGui::Selectable(std::string(choice).c_str(), choice == current))
            set(option, concat({prefix, choice}));
    }
    ImGui::EndCombo();
}

void Controls::integer(const std::string& label, int value, std::string_view option,
                       std::string_view prefix) {
    if (ImGui::InputInt(label.c_str(), &value)) set(option, concat({prefix, std::to_string(value)}));
}

void Controls::bits(const std::string& label, std::uint8_t mask, std::string_view option,
                    std::string_view prefix) {
    for (int bit = 7; bit >= 0; --bit) {
        const bool on = mask >> bit & 1;
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetStyleColorVec4(on ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
        if (ImGui::Button(concat({on ? "1###" : "0###", label, std::to_string(bit)}).c_str())) {
            set(option, concat({prefix, hex_byte(mask ^ 1 << bit)}));
        }
        ImGui::PopStyleColor();
        ImGui::SameLine(0, bit == 0 ? 6 : 1);
    }
    ImGui::Text("%s %s", label.c_str(), hex_byte(mask).c_str());
}

}  // namespace lab
