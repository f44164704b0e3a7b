// This project's own helper, stencil/state.hpp, as the samples write it.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

Vocabulary enumeration(Kind kind, List prefix, List names) {
    Vocabulary vocabulary{kind, prefix, {}};
    any_in(names, [&](std::string_view word) {
        vocabulary.words.push_back({word, static_cast<int>(vocabulary.words.size())});
        return false;
    });
    return vocabulary;
}

std::vector<Vocabulary> vocabularies() {
    return {
        enumeration(Kind::Compare,
                    "Compare::", "Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"),
        enumeration(Kind::Op, "Op::",
                    "Keep Zero Replace IncrementClamp DecrementClamp Invert IncrementWrap DecrementWrap"),
        true_or_false(),
        enumeration(Kind::Cull, "Cull::", "None Back Front Both"),
        enumeration(Kind::Winding, "Winding::", "CounterClockwise Clockwise"),
        enumeration(Kind::Factor, "Factor::",
                    "Zero One SrcColor OneMinusSrcColor SrcAlpha OneMinusSrcAlpha DstAlpha OneMinusDstAlpha "
                    "DstColor OneMinusDstColor SrcAlphaSaturate"),
        enumeration(Kind::Equation, "Equation::", "Add Subtract ReverseSubtract Min Max"),
    };
}

std::vector<Key> keys() {
    constexpr List depth_state = "depth DepthState", blend_state = "blend BlendState";
    constexpr List recipes = "write write_even_if_hidden equal not_equal equal_then";
    constexpr List mask = "color_write ColorMask", box = "scissor Rect";
    return {
        holder("stencil", part::stencil, F::StencilTest),
        holder("depth", part::depth),
        holder("blend", part::blend, F::Blend),
        holder("scissor", part::scissor, F::ScissorTest),
        face("front", Faces::Front, F::StencilTest),
        face("back", Faces::Back, F::StencilTest),
        within("both_faces", face("face", Faces::Both, F::StencilTest)),
        within(depth_state, {"test", F::DepthTest}),
        within(depth_state, {"compare", F::DepthCompare}),
        within(depth_state, {"write", F::DepthWrite}),
        within(blend_state, {"enabled", F::Blend}),
        within(blend_state, {"source", F::Source}),
        within(blend_state, {"destination", F::Destination}),
        within(blend_state, {"equation", F::Equation}),
        within(recipes, {"value", F::Ref}),
        within(recipes, {"op", F::Pass}),
        within("equal not_equal", {"bits", F::ReadMask}),
        within(recipes, {"bits", F::WriteMask}),
        within("stencil StencilState", {"enabled", F::StencilTest}),
        {"compare", F::Compare, Faces::Own},
        {"ref", F::Ref, Faces::Own},
        {"read_mask", F::ReadMask, Faces::Own},
        {"write_mask", F::WriteMask, Faces::Own},
        {"fail", F::Fail, Faces::Own},
        {"depth_fail", F::DepthFail, Faces::Own},
        {"pass", F::Pass, Faces::Own},
        {"color_write", F::ColorWrite},
        {"cull", F::Cull},
        {"front_face", F::FrontFace},
        within(mask, {"red", F::Red}),
        within(mask, {"green", F::Green}),
        within(mask, {"blue", F::Blue}),
        within(mask, {"alpha", F::Alpha}),
        within(box, {"x", F::ScissorX}),
        within(box, {"y", F::ScissorY}),
        within(box, {"width", F::ScissorWidth}),
        within(box, {"height", F::ScissorHeight}),
    };
}

std::vector<Type> types() {
    using enum Factor;
    constexpr Preset on{F::StencilTest, true}, replace{F::Pass, Op::Replace},
        equal{F::Compare, Compare::Equal};
    return {
        {"stencil.off", part::stencil, "", {{F::StencilTest, false}}},
        {"stencil.write", part::stencil, "value bits", {on, replace}},
        {"stencil.write_even_if_hidden",
         part::stencil,
         "value bits",
         {on, replace, {F::DepthFail, Op::Replace}}},
        {"stencil.equal", part::stencil, "value bits", {on, equal}},
        {"stencil.not_equal", part::stencil, "value bits", {on, {F::Compare, Compare::NotEqual}}},
        {"stencil.equal_then", part::stencil, "value op", {on, equal}},
        {"both_faces", part::stencil, "face", {on}},
        {"depth.off", part::depth, "", {{F::DepthTest, false}, {F::DepthWrite, false}}},
        {"depth.read_only", part::depth, "", {{F::DepthWrite, false}}},
        {"depth.overwrite", part::depth, "", {{F::DepthCompare, Compare::Always}}},
        {"blend.off", part::blend, "", {{F::Blend, false}}},
        {"blend.alpha", part::blend, "", blend_presets(SrcAlpha, OneMinusSrcAlpha)},
        {"blend.premultiplied", part::blend, "", blend_presets(One, OneMinusSrcAlpha)},
        {"blend.add", part::blend, "", blend_presets(One, One)},
        {"blend.multiply", part::blend, "", blend_presets(DstColor, Zero)},
        {"StencilState", part::stencil, "enabled front back", {on}},
        {.names = "StencilFace",
         .parts = part::stencil,
         .layout = "compare ref read_mask write_mask fail depth_fail pass",
         .face = true},
        {"DepthState", part::depth, "test compare write"},
        {"BlendState", part::blend, "enabled source destination equation"},
        {"ColorMask", part::color, "red green blue alpha"},
        {"Rect", part::scissor, "x y width height"},
        {"State", part::all, "stencil depth color_write cull front_face blend scissor"},
    };
}

}  // namespace

// It has no lines of code here: printer/lab_code.cpp chooses among the recipes.
Api lab_api() {
    return {
        .dialect = Dialect::Lab,
        .title = "Stencil Lab's helper",
        .defaults = {},
        .sides = Sides::Independent,
        .clamps_ref = true,
        .exact_keys = true,
        .object_parts = part::all,
        .sure_signs = "stencil:: both_faces( color_write StencilFace{",
        .signs = "depth:: blend:: Op:: Compare:: Cull:: StencilState depth_fail",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = types(),
        .needs_buffer =
            "Include stencil/apply.hpp after your GL loader and call apply(state) before the draw. "
            "The context needs stencil bits.",
        .needs_winding =
            "Counter-clockwise triangles are the front ones. For meshes from Direct3D, XNA or "
            "Unity, set .front_face = Winding::Clockwise.",
    };
}

}  // namespace lab::dialects
