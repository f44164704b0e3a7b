// The stencil rule for the figures in basics/. web/rule/rule.ts is the other side. Text stays valid until the
// next call.
#include <emscripten/emscripten.h>

#include <initializer_list>
#include <string>

#include "stencil/words.hpp"

namespace lab {
namespace {

State state;
std::string answer;

const char* reply(std::string text) {
    answer = std::move(text);
    return answer.c_str();
}

std::string json_array(std::initializer_list<int> numbers) {
    std::string text;
    for (const int number : numbers) text += (text.empty() ? "[" : ",") + std::to_string(number);
    return text + "]";
}

template <std::size_t N>
std::string line_of(const Names<N>& names) {
    std::string text;
    for (const std::string_view name : names) text.append(text.empty() ? "" : " ").append(name);
    return text + "\n";
}

}  // namespace

extern "C" {

// The comparisons, operations and outcomes, a line each. The other functions take and give places in these.
EMSCRIPTEN_KEEPALIVE const char* lab_names() {
    return reply(line_of(compare_names) + line_of(op_names) + line_of(outcome_names));
}

EMSCRIPTEN_KEEPALIVE void lab_set_stencil(bool enabled, Compare compare, int ref, std::uint8_t read_mask,
                                          std::uint8_t write_mask, Op fail, Op depth_fail, Op pass) {
    state.stencil = stencil::both_faces({compare, ref, read_mask, write_mask, fail, depth_fail, pass});
    state.stencil.enabled = enabled;
}

EMSCRIPTEN_KEEPALIVE void lab_set_writes(bool depth_test, bool depth_write, bool color_write) {
    state.depth = {.test = depth_test, .write = depth_write};
    state.color_write = color_write;
}

EMSCRIPTEN_KEEPALIVE const char* lab_words() {
    return reply(in_words(state));
}

// One fragment at `depth` meets a pixel. The answer has each step of its way, as `Trace` in rule.ts lists
// them.
EMSCRIPTEN_KEEPALIVE const char* lab_fragment(std::uint8_t stored, int depth, int stored_depth) {
    const StencilFace& face = state.stencil.front;
    const bool in_front = !state.depth.test || holds(state.depth.compare, depth, stored_depth);
    const Verdict verdict = run_fragment(state.stencil, Side::Front, stored, in_front);
    const bool survives = verdict.outcome == Outcome::Passed;
    return reply(json_array({
        effective_ref(face) & face.read_mask,
        stored & face.read_mask,
        static_cast<int>(verdict.outcome),
        static_cast<int>(verdict.op),
        operate(verdict.op, stored, effective_ref(face)),
        verdict.after,
        survives && state.depth.test && state.depth.write ? depth : stored_depth,
        survives && state.color_write.visible(),
    }));
}
}

}  // namespace lab
