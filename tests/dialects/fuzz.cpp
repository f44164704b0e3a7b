// The libFuzzer target for the readers. docs/converter.md says how to run it.
#include <cstdio>
#include <cstdlib>

#include "invariants.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const lab::Problem problem = lab::dialects::broken_invariant({data, size})) {
        std::fprintf(stderr, "%s\n", problem->c_str());
        std::abort();
    }
    return 0;
}
