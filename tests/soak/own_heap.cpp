#include "soak/own_heap.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

// The linker's marks around the program's code. The driver is a shared library, so it lies outside them.
extern "C" const char __executable_start[], etext[];  // NOLINT(readability-identifier-naming)

namespace {

std::atomic<std::ptrdiff_t> own_bytes = 0;

struct alignas(std::max_align_t) Header {
    std::ptrdiff_t counted;
};

void* allocate(std::size_t bytes, const void* caller) {
    void* block = std::malloc(sizeof(Header) + bytes);
    if (block == nullptr) std::abort();
    const bool own = caller >= __executable_start && caller < etext;
    auto* header = new (block) Header{own ? static_cast<std::ptrdiff_t>(bytes) : 0};
    own_bytes += header->counted;
    return header + 1;
}

}  // namespace

std::ptrdiff_t lab::test::own_heap_bytes() {
    return own_bytes;
}

void* operator new(std::size_t bytes) {
    return allocate(bytes, __builtin_return_address(0));
}

void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
    return allocate(bytes, __builtin_return_address(0));
}

void operator delete(void* block) noexcept {
    if (block == nullptr) return;
    Header* header = static_cast<Header*>(block) - 1;
    own_bytes -= header->counted;
    std::free(header);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}
