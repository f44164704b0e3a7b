// The plain GL calls behind a state. Include your GL header or loader before this file.
#pragma once

#include <cstddef>
#include <optional>

#include "stencil/state.hpp"

namespace lab {

constexpr GLenum to_gl(Compare compare) {
    constexpr GLenum values[] = {GL_NEVER,   GL_LESS,     GL_EQUAL,  GL_LEQUAL,
                                 GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS};
    return values[static_cast<std::size_t>(compare)];
}

constexpr GLenum to_gl(Op op) {
    constexpr GLenum values[] = {GL_KEEP, GL_ZERO,   GL_REPLACE,   GL_INCR,
                                 GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP};
    return values[static_cast<std::size_t>(op)];
}

constexpr GLenum to_gl(Factor factor) {
    constexpr GLenum values[] = {GL_ZERO,
                                 GL_ONE,
                                 GL_SRC_COLOR,
                                 GL_ONE_MINUS_SRC_COLOR,
                                 GL_SRC_ALPHA,
                                 GL_ONE_MINUS_SRC_ALPHA,
                                 GL_DST_ALPHA,
                                 GL_ONE_MINUS_DST_ALPHA,
                                 GL_DST_COLOR,
                                 GL_ONE_MINUS_DST_COLOR,
                                 GL_SRC_ALPHA_SATURATE};
    return values[static_cast<std::size_t>(factor)];
}

constexpr GLenum to_gl(Equation equation) {
    constexpr GLenum values[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
    return values[static_cast<std::size_t>(equation)];
}

namespace detail {

inline void set_enabled(GLenum capability, bool enabled) {
    enabled ? glEnable(capability) : glDisable(capability);
}

// Whether any of the fields must be set: all of them must while GL's state is unknown.
template <typename T, typename... Fields>
bool differs(const T& next, const T* current, Fields... fields) {
    return current == nullptr || ((next.*fields != current->*fields) || ...);
}

inline void apply_face(GLenum side, const StencilFace& next, const StencilFace* current) {
    using F = StencilFace;
    if (differs(next, current, &F::compare, &F::ref, &F::read_mask)) {
        glStencilFuncSeparate(side, to_gl(next.compare), next.ref, next.read_mask);
    }
    if (differs(next, current, &F::fail, &F::depth_fail, &F::pass)) {
        glStencilOpSeparate(side, to_gl(next.fail), to_gl(next.depth_fail), to_gl(next.pass));
    }
    if (differs(next, current, &F::write_mask)) glStencilMaskSeparate(side, next.write_mask);
}

}  // namespace detail

// Each `apply` sets every field. Given GL's `current` state, it makes only the calls that change something.

inline void apply(const StencilState& next, const StencilState* current = nullptr) {
    if (detail::differs(next, current, &StencilState::enabled)) {
        detail::set_enabled(GL_STENCIL_TEST, next.enabled);
    }
    const StencilFace* front = current ? &current->front : nullptr;
    const StencilFace* back = current ? &current->back : nullptr;
    if (next.front == next.back && (!current || *front == *back)) {
        detail::apply_face(GL_FRONT_AND_BACK, next.front, front);
    } else {
        detail::apply_face(GL_FRONT, next.front, front);
        detail::apply_face(GL_BACK, next.back, back);
    }
}

inline void apply(const DepthState& next, const DepthState* current = nullptr) {
    if (detail::differs(next, current, &DepthState::test)) detail::set_enabled(GL_DEPTH_TEST, next.test);
    if (detail::differs(next, current, &DepthState::compare)) glDepthFunc(to_gl(next.compare));
    if (detail::differs(next, current, &DepthState::write)) glDepthMask(next.write);
}

inline void apply(const BlendState& next, const BlendState* current = nullptr) {
    if (detail::differs(next, current, &BlendState::enabled)) detail::set_enabled(GL_BLEND, next.enabled);
    if (detail::differs(next, current, &BlendState::source, &BlendState::destination)) {
        glBlendFunc(to_gl(next.source), to_gl(next.destination));
    }
    if (detail::differs(next, current, &BlendState::equation)) glBlendEquation(to_gl(next.equation));
}

inline void apply(const State& next, const State* current = nullptr) {
    apply(next.stencil, current ? &current->stencil : nullptr);
    apply(next.depth, current ? &current->depth : nullptr);
    apply(next.blend, current ? &current->blend : nullptr);

    if (detail::differs(next, current, &State::color_write)) {
        const ColorMask& mask = next.color_write;
        glColorMask(mask.red, mask.green, mask.blue, mask.alpha);
    }
    if (detail::differs(next, current, &State::cull)) {
        detail::set_enabled(GL_CULL_FACE, next.cull != Cull::None);
        if (next.cull == Cull::Back) glCullFace(GL_BACK);
        if (next.cull == Cull::Front) glCullFace(GL_FRONT);
        if (next.cull == Cull::Both) glCullFace(GL_FRONT_AND_BACK);
    }
    if (detail::differs(next, current, &State::front_face)) {
        glFrontFace(next.front_face == Winding::Clockwise ? GL_CW : GL_CCW);
    }
    if (!current || next.scissor.has_value() != current->scissor.has_value()) {
        detail::set_enabled(GL_SCISSOR_TEST, next.scissor.has_value());
    }
    if (next.scissor && detail::differs(next, current, &State::scissor)) {
        glScissor(next.scissor->x, next.scissor->y, next.scissor->width, next.scissor->height);
    }
}

// Remembers GL's state, to skip redundant calls. Call `forget` after any other code has touched that state.
class StateCache {
public:
    void apply(const State& next) {
        lab::apply(next, current_ ? &*current_ : nullptr);
        current_ = next;
    }

    // Sets the clear's own masks and scissor first, so that nothing left over can block it.
    void clear(const Clear& clear) {
        State state = current_.value_or(State{});
        state.color_write = clear.color_write;
        state.depth.write = clear.depth_write;
        state.stencil.front.write_mask = state.stencil.back.write_mask = clear.stencil_write_mask;
        state.scissor = clear.scissor;
        apply(state);

        const GLint stencil = clear.stencil.value_or(0) & 0xFF;
        if (clear.color) glClearBufferfv(GL_COLOR, 0, clear.color->data());
        if (clear.depth && clear.stencil) {
            glClearBufferfi(GL_DEPTH_STENCIL, 0, *clear.depth, stencil);
        } else if (clear.depth) {
            glClearBufferfv(GL_DEPTH, 0, &*clear.depth);
        } else if (clear.stencil) {
            glClearBufferiv(GL_STENCIL, 0, &stencil);
        }
    }

    void forget() { current_.reset(); }

private:
    std::optional<State> current_;
};

}  // namespace lab
