// ImGui widgets that change a figure through its options.
#pragma once

#include <imgui.h>

#include "app/figure.hpp"

namespace lab {

inline constexpr Color warning_color = rgb(0xffb070);
inline constexpr Color quiet_color = rgb(0xa9b1c9);

ImVec4 to_imgui(const Color& color);
void wrapped_text(std::string text, const Color& color = white);

// When a widget changes, it sets `option` to `prefix` followed by the new value.
struct Controls {
    Figure& figure;
    Problem problem{};  // of the last change

    void set(std::string_view option, std::string_view value) { problem = figure.set(option, value); }

    void check_box(const std::string& label, bool on, std::string_view option, std::string_view prefix = "");
    void combo(const std::string& label, std::string_view current, Words choices, std::string_view option,
               std::string_view prefix = "");
    void integer(const std::string& label, int value, std::string_view option, std::string_view prefix);
    void bits(const std::string& label, std::uint8_t mask, std::string_view option, std::string_view prefix);
};

}  // namespace lab
