// Short ways to read code and to say what it should give.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "dialects/print.hpp"
#include "dialects/read.hpp"

namespace lab::dialects {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

inline std::string file_text(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

// "equal 1 255 255 keep keep replace": comparison, reference, read and write masks, fail, depth fail, pass.
inline std::string summary(const StencilFace& face) {
    return concat({name(face.compare), " ", std::to_string(face.ref), " ", std::to_string(face.read_mask),
                   " ", std::to_string(face.write_mask), " ", name(face.fail), " ", name(face.depth_fail),
                   " ", name(face.pass)});
}

inline std::vector<Step> draws(const Reading& reading) {
    std::vector<Step> result;
    for (const Step& step : reading.steps) {
        if (!step.clear) result.push_back(step);
    }
    return result;
}

// One line for each draw, with the back face after a slash if it differs; or the error.
inline std::string summary(const Reading& reading) {
    if (reading.error) return to_string(*reading.error);
    std::string text;
    for (const Step& step : draws(reading)) {
        const StencilState& state = step.state.stencil;
        text += concat({text.empty() ? "" : "\n", state.enabled ? "" : "off: ", summary(state.front),
                        state.front == state.back ? "" : " / " + summary(state.back)});
    }
    return text;
}

inline std::string notes(const Reading& reading) {
    std::string text;
    for (const Message& note : reading.notes) text += to_string(note) + "\n";
    return text;
}

inline std::string error_of(std::string_view code, const ReadOptions& options = {}) {
    const Reading reading = read(code, options);
    return reading.error ? to_string(*reading.error) : "no error: " + summary(reading);
}

}  // namespace lab::dialects
