#include "app/steps.hpp"

#include <utility>

#include "inspect/edits.hpp"

namespace lab {

std::vector<dialects::Step> steps_of(const Frame& frame, std::string_view key) {
    std::vector<dialects::Step> steps;
    for (const Pass& pass : frame.passes) {
        if (key.empty() ? pass.skip : !belongs_to(pass, key)) continue;
        std::string name = concat({"Pass ", std::to_string(pass.number), ": ", pass.name});
        if (frame.targets.size() > 1) name += concat({" (framebuffer ", std::to_string(pass.target), ")"});
        for (const Clear& clear : pass.clears)
            steps.push_back({.name = std::exchange(name, ""), .clear = clear});
        if (!pass.draws.empty() || (pass.clears.empty() && !key.empty())) steps.push_back({name, pass.state});
    }
    return steps;
}

}  // namespace lab
