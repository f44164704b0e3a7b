// The values that a stencil buffer could hold from any viewpoint, so that a mask that is out of sight is
// not taken for a mistake.
#pragma once

#include "inspect/survey.hpp"

namespace lab {

// Why a pass's state lets none of its fragments change a value.
enum class Idle { WriteMaskZero, OtherFace, WrongSlot, NoOperation, OwnTest, RefZero, NoEffect };

ValueSet values_passing(const StencilFace& face);

class Possibilities {
public:
    ValueSet values = 1;
    ValueSet cleared = 1;  // those that the last clear could leave

    void follow(const Clear& clear);
    void follow(const Pass& pass, const Evidence& evidence);

    // Empty if the pass, coming next, could change a value or is not meant to. It mostly draws `side`.
    std::optional<Idle> why_idle(const Pass& pass, const Evidence& evidence, Side side) const;

private:
    bool can_be_hidden(const State& state, Side side) const;
    bool can_change(const State& state, Side side) const;

    bool holds_depth_ = false;
};

}  // namespace lab
