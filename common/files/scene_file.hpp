// A scene file as it is written: its keys checked, and its code not yet read.
#pragma once

#include "dialects/read.hpp"
#include "render/frame.hpp"
#include "text/text.hpp"

namespace lab {

struct SceneCamera {
    vec3 eye{0, 0, 3}, target{};
    float fov = 45, near_plane = 0.1f, far_plane = 100;
};

struct SceneCode {
    std::string text;
    int line = 0, column = 0;  // where it starts in the file
    bool verbatim = true;      // false if escapes stand for line breaks, so that its lines are not the file's

    // The same message, placed in the file instead of in the code.
    dialects::Message locate(dialects::Message message) const;
};

struct ScenePass {
    int number = 0;
    std::string key{}, name{};
    std::optional<SceneCode> code{};
    std::optional<dialects::Dialect> dialect{};
    std::optional<Draw> draw{};
};

struct SceneFile {
    static constexpr int version = 1;
    static constexpr int most_passes = 10'000, most_frames = 100;

    std::string title;
    Color background = black;
    bool has_stencil = true;
    bool clear = true;
    int frames = 1;
    std::optional<SceneCamera> camera;
    std::vector<ScenePass> passes;
};

// A problem starts with its place, where it has one: "line 3, column 7: ...".
Problem read_scene_file(std::string_view text, SceneFile& file);

}  // namespace lab
