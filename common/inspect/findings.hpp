// The usual mistakes, judged from what a frame really did.
#pragma once

#include "inspect/edits.hpp"
#include "inspect/survey.hpp"
#include "stencil/names.hpp"

namespace lab {

// Causes come before their effects.
enum class Mistake {
    NoStencilBuffer,
    TestOff,
    ClearBlocked,
    NeverCleared,
    CounterClamped,
    RefTruncated,
    NothingWritten,
    ReadBeforeWrite,
    OperandsSwapped,
    MaskHidesContent,
    DoubleBlend,
};
inline constexpr Names<11> mistake_names{"no-stencil-buffer",  "test-off",          "clear-blocked",
                                         "never-cleared",      "counter-clamped",   "ref-truncated",
                                         "nothing-written",    "read-before-write", "operands-swapped",
                                         "mask-hides-content", "double-blend"};

struct Finding {
    Mistake mistake;
    int pass;         // the number of the pass to change
    std::string key;  // and its key
    std::string text;
    std::string fix;
    std::vector<Edit> edits{};  // that make the fix, where edits can

    std::string_view id() const { return mistake_names[static_cast<std::size_t>(mistake)]; }
};

// The root cause first, and at most eight of a kind. The survey must be done.
std::vector<Finding> judge(const Survey& survey);

}  // namespace lab
