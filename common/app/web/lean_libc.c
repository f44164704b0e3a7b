// The C library reads numbers in software quadruple precision, which is 8 KB of download. The browser has a
// reader.
#include <emscripten/emscripten.h>

// clang-format off
EM_JS(double, browser_strtod, (const char* text, char** end), {
    const number = new RegExp("^ *[-+]?(0x[0-9a-f]+|([0-9]+[.]?[0-9]*|[.][0-9]+)(e[-+]?[0-9]+)?)", "i");
    const digits = (number.exec(UTF8ToString(text, 400)) || [""])[0];
    if (end) HEAPU32[end >> 2] = text + digits.length;
    return (digits.trim()[0] == "-" ? -1 : 1) * Number(digits.trim().replace(new RegExp("^[-+]"), ""));
})
// clang-format on

double __wrap_strtod(const char* text, char** end) {
    return browser_strtod(text, end);
}
