// The helper's own C++: a recipe where one fits, and otherwise the fields that are not defaults.
#include "dialects/printer/lines.hpp"
#include "stencil/words.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

// A designated initialiser, built up field by field.
class Fields {
public:
    void add(bool needed, std::string_view name, const std::string& value) {
        if (needed) items.push_back(concat({".", name, " = ", value}));
    }
    std::string text() const {
        return concat({"{", join(std::vector<std::string_view>(items.begin(), items.end())), "}"});
    }

    Lines items;
};

template <typename Enum>
std::string word(Kind kind, Enum value) {
    return api(Dialect::Lab).spell(kind, static_cast<int>(value));
}

std::string truth(bool value) {
    return word(Kind::Switch, value);
}

std::string face_code(const StencilFace& face) {
    Fields fields;
    fields.add(face.compare != Compare::Always, "compare", word(Kind::Compare, face.compare));
    fields.add(face.ref != 0, "ref", std::to_string(face.ref));
    fields.add(face.read_mask != 0xFF, "read_mask", hex_byte(face.read_mask));
    fields.add(face.write_mask != 0xFF, "write_mask", hex_byte(face.write_mask));
    fields.add(face.fail != Op::Keep, "fail", word(Kind::Op, face.fail));
    fields.add(face.depth_fail != Op::Keep, "depth_fail", word(Kind::Op, face.depth_fail));
    fields.add(face.pass != Op::Keep, "pass", word(Kind::Op, face.pass));
    return fields.text();
}

std::string stencil_code(const StencilState& state) {
    const StencilFace& face = state.front;
    const auto recipe = [&](std::string_view name, std::uint8_t bits) {
        return concat({"stencil::", name, "(", std::to_string(face.ref),
                       bits == 0xFF ? "" : ", " + hex_byte(bits), ")"});
    };
    if (state == stencil::off) return "stencil::off";
    if (state == stencil::write(face.ref, face.write_mask)) return recipe("write", face.write_mask);
    if (state == stencil::write_even_if_hidden(face.ref, face.write_mask))
        return recipe("write_even_if_hidden", face.write_mask);
    if (state == stencil::equal(face.ref, face.read_mask)) return recipe("equal", face.read_mask);
    if (state == stencil::not_equal(face.ref, face.read_mask)) return recipe("not_equal", face.read_mask);
    if (state == stencil::equal_then(face.ref, face.pass)) {
        return concat(
            {"stencil::equal_then(", std::to_string(face.ref), ", ", word(Kind::Op, face.pass), ")"});
    }
    if (state == stencil::both_faces(face)) return concat({"stencil::both_faces(", face_code(face), ")"});
    Fields fields;
    fields.add(!state.enabled, "enabled", "false");
    fields.add(state.front != StencilFace{}, "front", face_code(state.front));
    fields.add(state.back != StencilFace{}, "back", face_code(state.back));
    return fields.text();
}

std::string depth_code(const DepthState& state) {
    if (!state.test) return "depth::off";
    if (state == depth::read_only) return "depth::read_only";
    if (state == depth::overwrite) return "depth::overwrite";
    Fields fields;
    fields.add(state.compare != Compare::Less, "compare", word(Kind::Compare, state.compare));
    fields.add(!state.write, "write", "false");
    return fields.text();
}

std::string mask_code(const ColorMask& mask) {
    if (mask == ColorMask(mask.red)) return truth(mask.red);
    return concat({"{", truth(mask.red), ", ", truth(mask.green), ", ", truth(mask.blue), ", ",
                   truth(mask.alpha), "}"});
}

std::string blend_code(const BlendState& state) {
    if (name(state) != "custom") return concat({"blend::", name(state)});
    Fields fields;
    fields.add(true, "source", word(Kind::Factor, state.source));
    fields.add(true, "destination", word(Kind::Factor, state.destination));
    fields.add(state.equation != Equation::Add, "equation", word(Kind::Equation, state.equation));
    return fields.text();
}

std::string scissor_code(const std::optional<Rect>& box) {
    if (!box) return "std::nullopt";
    return concat({"Rect{", std::to_string(box->x), ", ", std::to_string(box->y), ", ",
                   std::to_string(box->width), ", ", std::to_string(box->height), "}"});
}

}  // namespace

Lines lab_lines(const State& state, const LineOptions& options) {
    static constexpr State defaults{};
    const State& base = options.only_change ? *options.before : defaults;
    const auto wanted = [&](Parts part, bool differs) { return differs && (options.parts & part); };
    Fields fields;
    fields.add(state.stencil != base.stencil || !options.only_change, "stencil", stencil_code(state.stencil));
    fields.add(wanted(part::depth, state.depth != base.depth), "depth", depth_code(state.depth));
    fields.add(wanted(part::color, state.color_write != base.color_write), "color_write",
               mask_code(state.color_write));
    fields.add(wanted(part::cull, state.cull != base.cull), "cull", word(Kind::Cull, state.cull));
    fields.add(wanted(part::cull, state.front_face != base.front_face), "front_face",
               word(Kind::Winding, state.front_face));
    fields.add(wanted(part::blend, state.blend != base.blend), "blend", blend_code(state.blend));
    fields.add(wanted(part::scissor, state.scissor != base.scissor), "scissor", scissor_code(state.scissor));
    if (options.only_change) {
        for (std::string& item : fields.items) item += ",";
        return fields.items;
    }

    constexpr std::size_t widest_line = 110;
    const std::string head = "constexpr State state" + options.number;
    if (head.size() + fields.text().size() < widest_line) return {head + fields.text() + ";"};
    Lines lines{head + "{"};
    for (const std::string& item : fields.items) lines.push_back("    " + item + ",");
    lines.emplace_back("};");
    return lines;
}

}  // namespace lab::dialects
