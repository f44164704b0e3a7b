// Runs through a scene's code for one frame, each pass continuing from the one before.
#pragma once

#include "files/scene.hpp"

namespace lab {

struct SceneRun {
    Passes passes;
    std::vector<Group> groups;  // one for each pass of the file that has several parts
    std::vector<SceneOrigin> origins;
    std::vector<std::string> notes;
    dialects::Machine end;
    Problem problem;
};

SceneRun run_scene(const SceneFile& file, std::span<const ScenePass* const> order,
                   const dialects::Machine& start);

}  // namespace lab
