// A scene file with its code read: the passes that it stands for.
#pragma once

#include "files/scene_file.hpp"

namespace lab {

// What a pass of the file was written in, and where Unity's queues put it.
struct SceneOrigin {
    dialects::Dialect dialect = dialects::Dialect::Gl;
    int queue = dialects::default_queue;
};

struct Scene {
    SceneFile file;
    std::vector<SceneOrigin> origins;  // by pass number
    std::vector<Group> groups;
    std::vector<EarlierFrame> frames;  // the last time of the last one is shown
    std::vector<std::string> notes;

    void draw(Frame& frame) const;
};

// Leaves `scene` alone unless it succeeds.
Problem read_scene(std::string_view text, Scene& scene);

}  // namespace lab
