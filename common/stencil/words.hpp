// A state in plain words. Generated from the state, so the two cannot disagree.
#pragma once

#include <string>

#include "stencil/names.hpp"

namespace lab {

inline std::string hex_byte(std::uint8_t value) {
    constexpr char digits[] = "0123456789ABCDEF";
    return {'0', 'x', digits[value >> 4], digits[value & 15]};
}

// As C++ spells it: "IncrementWrap".
inline std::string pascal_case(std::string_view snake_case) {
    std::string result;
    bool capital = true;
    for (const char letter : snake_case) {
        if (letter != '_') result += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        capital = letter == '_';
    }
    return result;
}

namespace detail {

// The stored value is the subject here, so the ordered comparisons read the other way round.
inline std::string condition_words(const StencilFace& face) {
    if (face.compare == Compare::Always) return "everywhere";
    if (face.compare == Compare::Never) return "nowhere";
    constexpr Names<7> verbs{"",          "is above ", "equals ",    "is at least ",
                             "is below ", "is not ",   "is at most "};
    std::string text = "where the stencil ";
    if (face.read_mask != 0xFF) text += "& " + hex_byte(face.read_mask) + " ";
    text += verbs[static_cast<std::size_t>(face.compare)];
    return text + std::to_string(effective_ref(face) & face.read_mask);
}

inline std::string operation_words(const StencilFace& face, Op op) {
    constexpr Names<8> actions{"leave the stencil alone",
                               "set the stencil to 0",
                               "set the stencil to ",
                               "add 1 to the stencil (stopping at 255)",
                               "subtract 1 from the stencil (stopping at 0)",
                               "flip the stencil's bits",
                               "add 1 to the stencil (255 wraps to 0)",
                               "subtract 1 from the stencil (0 wraps to 255)"};
    std::string text(actions[static_cast<std::size_t>(op)]);
    if (op == Op::Replace) text += std::to_string(effective_ref(face));
    if (op != Op::Keep && face.write_mask != 0xFF) text += ", in bits " + hex_byte(face.write_mask) + " only";
    return text;
}

inline std::string face_words(const State& state, const StencilFace& face) {
    std::string text = condition_words(face) + (state.color_write.visible() ? ", draw" : ", draw no colour");
    if (!has_operation(face)) return text + "; leave the stencil alone.";
    if (face.write_mask == 0) return text + "; write mask 0 leaves the stencil alone.";

    const bool can_be_hidden = state.depth.test && state.depth.compare != Compare::Always;
    const auto add = [&](const char* when, Op op) {
        if (op != Op::Keep) text += when + operation_words(face, op);
    };
    if (!can_be_hidden) {
        add("; ", face.pass);
    } else if (face.pass == face.depth_fail) {
        add("; hidden or not, ", face.pass);
    } else {
        add("; if it passes the depth test, ", face.pass);
        add("; if it fails the depth test, ", face.depth_fail);
    }
    if (face.compare != Compare::Always) add("; where the stencil test fails, ", face.fail);
    if (text.find(';') == std::string::npos) text += "; no operation can fire, so leave the stencil alone";
    return text + ".";
}

}  // namespace detail

// "Where the stencil equals 1, draw; leave the stencil alone."
inline std::string in_words(const State& state) {
    if (state.cull == Cull::Both) return "Both faces are culled: draw nothing.";
    const StencilState& stencil = state.stencil;
    if (!stencil.enabled) {
        return std::string("The stencil test is off: draw") +
               (state.color_write.visible() ? "" : " no colour") + "; leave the stencil alone.";
    }
    if (state.cull == Cull::None && stencil.front != stencil.back) {
        return "Front faces: " + detail::face_words(state, stencil.front) +
               " Back faces: " + detail::face_words(state, stencil.back);
    }
    std::string text = detail::face_words(state, state.cull == Cull::Front ? stencil.back : stencil.front);
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

inline std::string in_words(const Clear& clear) {
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "Clear " : ", ") + part; };
    if (clear.color && clear.color_write.visible()) add("the colour");
    if (clear.depth && clear.depth_write) add("the depth");
    if (clear.stencil) {
        add("the stencil to " + std::to_string(*clear.stencil & 0xFF));
        if (clear.stencil_write_mask != 0xFF)
            text += " in bits " + hex_byte(clear.stencil_write_mask) + " only";
    }
    if (text.empty()) return "Clear nothing.";
    return text + (clear.scissor ? ", inside the scissor box." : ".");
}

}  // namespace lab
