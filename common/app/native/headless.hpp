// The options that write or print something and exit.
#pragma once

#include "app/native/command_line.hpp"

namespace lab {

ExitStatus run_headless(const CommandLine& command, Figure& figure, Renderer& renderer, Api api);

}  // namespace lab
