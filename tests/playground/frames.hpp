// Passes that the tests of the findings build their frames from.
#pragma once

#include "scenes.hpp"

namespace lab::test {

inline std::string unity_mask(const std::string& stencil = "Ref 1 Pass Replace") {
    return mask("Stencil { " + stencil + " } ColorMask 0 ZWrite Off");
}
inline std::string unity_content(const std::string& stencil = "Ref 1 Comp Equal") {
    return content("Stencil { " + stencil + " }");
}

// `changes` come after the calls of a mask that writes 1, or of content that tests for it.
inline std::string gl_mask(const std::string& changes = "") {
    return mask(
        "glEnable(GL_STENCIL_TEST); glStencilFunc(GL_ALWAYS, 1, 0xFF); glStencilMask(0xFF);"
        "glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE); glColorMask(0, 0, 0, 0);" +
        changes);
}
inline std::string gl_content(const std::string& changes = "") {
    return content(
        "glStencilFunc(GL_EQUAL, 1, 0xFF); glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP); glColorMask(1, 1, 1, 1);" +
        changes);
}

inline std::string d3d_mask(const std::string& ref) {
    return mask(
        "d->SetRenderState(D3DRS_ZENABLE, FALSE);"
        "d->SetRenderState(D3DRS_STENCILENABLE, TRUE); d->SetRenderState(D3DRS_COLORWRITEENABLE, 0);"
        "d->SetRenderState(D3DRS_STENCILPASS, D3DSTENCILOP_REPLACE); d->SetRenderState(D3DRS_STENCILREF, " +
        ref + ");");
}

inline const std::string two_frames = "clear = false\nframes = 2\n";
inline const std::string clear_stencil = "glClear(GL_STENCIL_BUFFER_BIT);";
inline const std::string clear_everything =
    "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);";
inline const std::string left_half = "glEnable(GL_SCISSOR_TEST); glScissor(0, 0, 32, 64);";
inline const std::string no_scissor = "glDisable(GL_SCISSOR_TEST);";

inline std::string wall(const std::string& z, const std::string& code = "ZWrite On") {
    return pass(code, "shape = 'quad'\ncolor = '#404040'\nposition = [0, 0, " + z + "]");
}

inline std::string box(const std::string& code) {
    return pass(code, "shape = 'cube'\nscale = 0.4\nrotation = [20, 30, 0]");
}

inline std::string overlapping_shadow(const std::string& code, const std::string& color = "#00000080") {
    return pass(
        code, "color = '" + color +
                  "'\ntriangles = [[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, -1, 0], [1, -1, 0], [-1, 1, 0]]");
}

// The frame of the best-known outline tutorial: the operation stays Replace, and the write mask does the
// rest.
inline std::string tutorial_outline(const std::string& object_mask, const std::string& at_the_end) {
    return pass(
               "glEnable(GL_DEPTH_TEST); glEnable(GL_STENCIL_TEST); glStencilOp(GL_KEEP, GL_KEEP, "
               "GL_REPLACE);" +
               clear_everything) +
           wall("-0.5", "glStencilMask(0x00);") +
           mask("glStencilFunc(GL_ALWAYS, 1, 0xFF); glStencilMask(" + object_mask + ");") +
           content("glStencilFunc(GL_NOTEQUAL, 1, 0xFF); glStencilMask(0x00); glDisable(GL_DEPTH_TEST);") +
           pass(at_the_end);
}

}  // namespace lab::test
