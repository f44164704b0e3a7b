// The loop of a sample in its own window.
#pragma once

#include "app/context.hpp"
#include "app/native/command_line.hpp"

namespace lab {

void run_window(const CommandLine& command, Figure& figure, Renderer& renderer, const Context& context);

}  // namespace lab
