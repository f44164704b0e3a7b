#include "dialects/printer/fit.hpp"

#include <algorithm>

#include "dialects/printer/lines.hpp"

namespace lab::dialects {
namespace {

void refuse(const Api& api, Printed& printed, Field field, std::string_view reason) {
    if (!printed.error)
        printed.error = concat({api.title, " cannot express this `", name(field), "`: ", reason});
}

void fit_faces(const Api& api, State& state, Parts parts, Printed& printed) {
    StencilState& stencil = state.stencil;
    if (api.dialect != Dialect::Gl && api.dialect != Dialect::WebGl && api.dialect != Dialect::Lab) {
        for (StencilFace* face : {&stencil.front, &stencil.back}) {
            if (face->ref == effective_ref(*face)) continue;
            warn(printed, concat({"The reference ", std::to_string(face->ref), " is printed as ",
                                  std::to_string(effective_ref(*face)), ", which is how it acts."}));
            face->ref = effective_ref(*face);
        }
    }
    const Settings settings(state);
    for (const Field field : face_fields) {
        const bool may_differ = api.sides == Sides::Independent ||
                                (api.sides == Sides::OwnOperations && kind_of(field) > Kind::Mask);
        if (may_differ || settings[field] == settings[back_of(field)]) continue;
        const bool one_is_culled = (parts & part::cull) && state.cull != Cull::None;
        if (stencil.enabled && !one_is_culled) {
            return refuse(
                api, printed, field,
                "it has one for both faces, and here they differ. Draw each face in a pass of its own.");
        }
        warn(printed,
             "The faces differ in a way that this API cannot express. One of them is never tested, so both "
             "get the other's values.");
        stencil.front = stencil.back = stencil.face(state.cull == Cull::Front ? Side::Back : Side::Front);
        return;
    }
}

}  // namespace

void warn(Printed& printed, std::string_view warning) {
    constexpr std::size_t most_warnings = 50;
    std::vector<std::string>& warnings = printed.warnings;
    if (warning.empty() || warnings.size() == most_warnings) return;
    if (std::find(warnings.begin(), warnings.end(), warning) == warnings.end())
        warnings.emplace_back(warning);
}

State fit(const Api& api, State state, Parts parts, Printed& printed) {
    // What the source does not speak of is left as the target has it.
    Settings settings(state);
    settings.replace(~(parts | part::stencil), Settings(api.defaults));
    state = settings.state();

    fit_faces(api, state, parts, printed);
    if (!state.stencil.enabled && !uses_stencil(api, state)) state.stencil = stencil::off;
    if (!state.depth.test) {
        state.depth = api.can_set(Field::DepthTest)
                          ? DepthState{false, api.defaults.depth.compare, api.defaults.depth.write}
                          : DepthState{.compare = Compare::Always, .write = false};
    }
    if (!state.blend.enabled) state.blend = blend::off;

    const bool has_channels = api.vocabulary(Kind::Channels) || api.can_set(Field::Red);
    if (!has_channels && state.color_write != ColorMask(state.color_write.red)) {
        refuse(api, printed, Field::ColorWrite, "it writes all four channels or none.");
    }
    if (state.cull == Cull::Both && api.spell(Kind::Cull, static_cast<int>(Cull::Both)).empty()) {
        refuse(api, printed, Field::Cull, "it cannot cull both faces. Leave the draw out.");
    }
    if (state.front_face == Winding::Clockwise && !api.can_set(Field::FrontFace)) {
        warn(printed,
             concat({"This state makes clockwise triangles the front ones, and ", api.title,
                     " has no such switch. If that is to undo a mirror, exchange front and back here."}));
    }
    if (state.scissor && !api.can_set(Field::ScissorX)) {
        warn(printed,
             concat({"Set the scissor box as well: ", std::to_string(state.scissor->width), " by ",
                     std::to_string(state.scissor->height), " pixels at ", std::to_string(state.scissor->x),
                     ", ", std::to_string(state.scissor->y), " from the bottom left."}));
    }
    return state;
}

}  // namespace lab::dialects
