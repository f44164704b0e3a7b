#include "dialects/settings.hpp"

#include <algorithm>

namespace lab::dialects {
namespace {

// Calls `visit(field, member)` for the members of a State that are a field as they stand.
template <typename AnyState, typename Visit>
void for_each_member(AnyState& state, Visit visit) {
    const auto visit_face = [&](Field first, auto& face) {
        visit(first, face.compare);
        visit(first + 1, face.ref);
        visit(first + 2, face.read_mask);
        visit(first + 3, face.write_mask);
        visit(first + 4, face.fail);
        visit(first + 5, face.depth_fail);
        visit(first + 6, face.pass);
    };
    visit(Field::StencilTest, state.stencil.enabled);
    visit_face(Field::Compare, state.stencil.front);
    visit_face(Field::BackCompare, state.stencil.back);
    visit(Field::DepthTest, state.depth.test);
    visit(Field::DepthCompare, state.depth.compare);
    visit(Field::DepthWrite, state.depth.write);
    visit(Field::Red, state.color_write.red);
    visit(Field::Green, state.color_write.green);
    visit(Field::Blue, state.color_write.blue);
    visit(Field::Alpha, state.color_write.alpha);
    visit(Field::Cull, state.cull);
    visit(Field::FrontFace, state.front_face);
    visit(Field::Blend, state.blend.enabled);
    visit(Field::Source, state.blend.source);
    visit(Field::Destination, state.blend.destination);
    visit(Field::Equation, state.blend.equation);
}

}  // namespace

Kind kind_of(Field field) {
    using enum Field;
    switch (field) {
        case Compare:
        case BackCompare: return Kind::Compare;
        case Ref:
        case BackRef: return Kind::Number;
        case ReadMask:
        case WriteMask:
        case BackReadMask:
        case BackWriteMask: return Kind::Mask;
        case DepthCompare: return Kind::DepthCompare;
        case DepthWrite: return Kind::DepthWrite;
        case Cull: return Kind::Cull;
        case FrontFace: return Kind::Winding;
        case Equation:
        case AlphaEquation: return Kind::Equation;
        case Blending: return Kind::Blending;
        case ColorWrite: return Kind::Channels;
        case Face: return Kind::Face;
        default: break;
    }
    if (field >= Fail && field <= BackPass) return Kind::Op;
    if (field >= Source && field <= AlphaDestination) return Kind::Factor;
    return field >= ScissorX ? Kind::Number : Kind::Switch;
}

Parts part_of(Field field) {
    if (field == Field::None) return 0;
    if (field < Field::DepthTest || field == Field::Face) return part::stencil;
    if (field < Field::Red) return part::depth;
    if (field < Field::CullTest || field == Field::ColorWrite) return part::color;
    if (field < Field::Blend) return part::cull;
    return field < Field::ScissorTest ? part::blend : part::scissor;
}

Settings::Settings(const State& state) {
    for_each_member(state, [&](Field field, auto member) { assume(field, static_cast<int>(member)); });
    assume(Field::TwoSided, state.stencil.front != state.stencil.back);
    assume(Field::CullTest, state.cull != Cull::None);
    assume(Field::ScissorTest, state.scissor.has_value());
    if (state.scissor) {
        assume(Field::ScissorX, state.scissor->x);
        assume(Field::ScissorY, state.scissor->y);
        assume(Field::ScissorWidth, state.scissor->width);
        assume(Field::ScissorHeight, state.scissor->height);
    }
}

State Settings::state() const {
    State state;
    const Settings& self = *this;
    for_each_member(state, [&]<typename T>(Field field, T& member) { member = static_cast<T>(self[field]); });
    if (!self[Field::CullTest]) state.cull = Cull::None;
    // Until a box is set, the scissor is the whole window.
    if (self[Field::ScissorTest] && has(Field::ScissorWidth)) {
        state.scissor = Rect{self[Field::ScissorX], self[Field::ScissorY], self[Field::ScissorWidth],
                             self[Field::ScissorHeight]};
    }
    return state;
}

Parts Settings::written_parts() const {
    Parts parts = 0;
    for (Field field{}; field < Field::ColorWrite; field = field + 1) {
        if (written(field)) parts |= part_of(field);
    }
    return parts;
}

bool Settings::writes_test() const {
    constexpr Field fields[] = {Field::Compare, Field::Fail, Field::DepthFail, Field::Pass};
    return std::any_of(std::begin(fields), std::end(fields),
                       [&](Field field) { return written(field) || written(back_of(field)); });
}

void Settings::write(Field field, int value, Faces faces) {
    if (field == Field::ColorWrite) {
        for (int channel = 0; channel < 4; ++channel) write(Field::Red + channel, (value >> channel) & 1);
    } else if (is_front(field) && (faces == Faces::Back || faces == Faces::Both)) {
        write(back_of(field), value);
        if (faces == Faces::Both) write(field, value);
    } else if (field < Field::ColorWrite) {
        values_[index(field)] = value;
        origins_[index(field)] = Origin::Written;
    }
}

void Settings::assume(Field field, int value) {
    values_[index(field)] = value;
    origins_[index(field)] = Origin::Assumed;
}

void Settings::copy(Field to, const Settings& other, Field from) {
    values_[index(to)] = other.values_[index(from)];
    origins_[index(to)] = other.origins_[index(from)];
}

void Settings::overlay(const Settings& other) {
    for (Field field{}; field < Field::ColorWrite; field = field + 1) {
        if (other.has(field)) copy(field, other, field);
    }
}

void Settings::replace(Parts parts, const Settings& other) {
    for (Field field{}; field < Field::ColorWrite; field = field + 1) {
        if (part_of(field) & parts) copy(field, other, field);
    }
}

}  // namespace lab::dialects
