// tinyobjloader calls these for every number, with sets of two to four characters. The C library's own first
// build a table of the set, which takes far longer than the search.
#include <stddef.h>

static size_t span(const char* text, const char* set, int of_members) {
    for (const char* at = text;; ++at) {
        const char* member = set;
        while (*member != 0 && *member != *at) ++member;
        if (*at == 0 || (*member != 0) != of_members) return at - text;
    }
}

size_t __wrap_strspn(const char* text, const char* set) {
    return span(text, set, 1);
}

size_t __wrap_strcspn(const char* text, const char* set) {
    return span(text, set, 0);
}
