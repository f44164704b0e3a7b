// The options that every sample takes.
#pragma once

#include "app/figure.hpp"

namespace lab {

enum ExitStatus { Done = 0, FoundMistakes = 1, BadInput = 2, NoContext = 3 };

struct CommandLine {
    std::optional<Api> api;
    std::string model, shader_folder;
    std::string screenshot, stencil_png, steps_folder;
    bool size_given = false;
    bool describe = false, explain = false, check = false, json = false;
    int bench_frames = 0;

    bool wants_window() const {
        return screenshot.empty() && stencil_png.empty() && steps_folder.empty() && !describe && !explain &&
               !check && bench_frames == 0;
    }
};

// Sets the figure up as the arguments say. Returns a status if the program should end here.
std::optional<ExitStatus> read_command_line(int argc, char** argv, Figure& figure, CommandLine& command);

// Prints the message on standard error.
ExitStatus fail(ExitStatus status, std::string_view message);

}  // namespace lab
