// What must hold for any text at all. Both the fuzzer and the tests look for exceptions.
#pragma once

#include "dialects/print.hpp"
#include "dialects/read.hpp"

namespace lab::dialects {

// The first byte picks the dialect, or none, and the way of reading. Returns what went wrong, if anything.
inline Problem broken_invariant(std::string_view input) {
    if (input.empty()) return {};
    const auto choice = static_cast<unsigned char>(input[0]);
    ReadOptions options{.literal = choice % 2 == 1};
    if (choice / 2U % 16 < dialect_names.size()) options.dialect = static_cast<Dialect>(choice / 2 % 16);

    const Reading reading = read(input.substr(1), options);
    if (reading.error) return reading.error->text.empty() ? Problem("an error without a message") : Problem();
    if (reading.steps.empty() || !reading.dialect) return "neither a state nor an error";

    const Step& step = reading.steps.back();
    const auto target = static_cast<Dialect>(input.size() % dialect_names.size());
    const Printed printed = print({&step, 1}, target);
    if (printed.error || step.clear) return {};
    const Reading again = read(printed.code, {target, true});
    if (again.error)
        return "printed code that cannot be read: " + to_string(*again.error) + "\n" + printed.code;
    if (again.steps.back().state.stencil.enabled != step.state.stencil.enabled)
        return "a lost switch:\n" + printed.code;
    return {};
}

}  // namespace lab::dialects
