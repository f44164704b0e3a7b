#include <algorithm>
#include <cstdio>

#include "dialects/printer/lines.hpp"
#include "stencil/words.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

std::string decimal(float value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.6g", value + 0.0);
    return text;
}

}  // namespace

Lines clear_lines(const Clear& clear, Lines& in_force) {
    Lines lines;
    // Prints `line` unless it is in force, where it replaces the lines that mention `setting`.
    const auto require = [&](std::string_view setting, const std::string& line) {
        if (std::find(in_force.begin(), in_force.end(), line) != in_force.end()) return;
        const auto replaced = [&](const std::string& old) { return old.find(setting) != old.npos; };
        in_force.erase(std::remove_if(in_force.begin(), in_force.end(), replaced), in_force.end());
        in_force.push_back(line);
        lines.push_back(line);
    };
    const auto call = [&](std::string_view name, std::initializer_list<std::string_view> arguments) {
        require(name, concat({name, "(", join({arguments.begin(), arguments.size()}), ");"}));
    };
    const auto truth = [](bool value) { return value ? "GL_TRUE" : "GL_FALSE"; };

    std::vector<std::string_view> buffers;
    if (clear.color) {
        const auto& [red, green, blue, alpha] = *clear.color;
        const ColorMask& mask = clear.color_write;
        call("glColorMask", {truth(mask.red), truth(mask.green), truth(mask.blue), truth(mask.alpha)});
        call("glClearColor", {decimal(red), decimal(green), decimal(blue), decimal(alpha)});
        buffers.emplace_back("GL_COLOR_BUFFER_BIT");
    }
    if (clear.depth) {
        call("glDepthMask", {truth(clear.depth_write)});
        call("glClearDepthf", {decimal(*clear.depth)});
        buffers.emplace_back("GL_DEPTH_BUFFER_BIT");
    }
    if (clear.stencil) {
        call("glStencilMask", {hex_byte(clear.stencil_write_mask)});
        call("glClearStencil", {std::to_string(*clear.stencil)});
        buffers.emplace_back("GL_STENCIL_BUFFER_BIT");
    }
    if (buffers.empty()) return lines;

    const std::string scissor_on = "glEnable(GL_SCISSOR_TEST);";
    if (const std::optional<Rect>& box = clear.scissor) {
        require("GL_SCISSOR_TEST", scissor_on);
        call("glScissor", {std::to_string(box->x), std::to_string(box->y), std::to_string(box->width),
                           std::to_string(box->height)});
    } else if (std::find(in_force.begin(), in_force.end(), scissor_on) != in_force.end()) {
        require("GL_SCISSOR_TEST", "glDisable(GL_SCISSOR_TEST);");
    }
    lines.push_back(concat({"glClear(", join(buffers, " | "), ");"}));
    return lines;
}

}  // namespace lab::dialects
