// Replaces `new` and `delete`, to tell this program's memory from the driver's, which swings by megabytes.
#pragma once

#include <cstddef>

namespace lab::test {

// What this program's own code has asked for and not yet freed.
std::ptrdiff_t own_heap_bytes();

}  // namespace lab::test
