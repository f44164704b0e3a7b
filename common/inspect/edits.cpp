#include "inspect/edits.hpp"

#include <algorithm>

#include "stencil/names.hpp"

namespace lab {
namespace {

// clang-format off
enum class Field {
    Compare, Fail, DepthFail, Pass, Ref, ReadMask, WriteMask, Enabled, DepthTest, DepthCompare, DepthWrite,
    ColorWrite, Cull, FrontFace, Blend, ClearValue, Skip, Before,
};
constexpr Names<18> field_names{
    "compare", "fail", "depth_fail", "pass", "ref", "read_mask", "write_mask", "enabled", "depth_test",
    "depth_compare", "depth_write", "color_write", "cull", "front_face", "blend", "clear_value", "skip", "before"};
// clang-format on

constexpr std::string_view last_place = "end";
constexpr int largest_ref = 1'000'000;

struct Address {
    std::optional<Side> side;
    Field field = Field::Compare;
};

Problem read_address(std::string_view what, std::string_view text, Address& address) {
    const auto parts = split(text, '.', 2);
    if (Problem problem = read_enum(what, parts.back(), field_names, address.field)) return problem;
    if (parts.size() == 1) return {};
    if (Problem problem = read_enum(what, parts[0], side_names, address.side.emplace())) return problem;
    if (address.field <= Field::Pass) return {};
    return concat({what, ": both faces share ", parts[1],
                   address.field <= Field::WriteMask ? ", as WebGL demands" : "", ". Leave out \"", parts[0],
                   ".\"."});
}

Problem read_mask(std::string_view what, std::string_view text, std::uint8_t& mask) {
    int value = mask;
    Problem problem = read_integer(what, text, 0, 255, value);
    mask = static_cast<std::uint8_t>(value);
    return problem;
}

Problem set_face(std::string_view what, Field field, std::string_view value, StencilFace& face) {
    switch (field) {
        case Field::Compare: return read_enum(what, value, compare_names, face.compare);
        case Field::Fail: return read_enum(what, value, op_names, face.fail);
        case Field::DepthFail: return read_enum(what, value, op_names, face.depth_fail);
        case Field::Pass: return read_enum(what, value, op_names, face.pass);
        case Field::Ref: return read_integer(what, value, -largest_ref, largest_ref, face.ref);
        case Field::ReadMask: return read_mask(what, value, face.read_mask);
        default: return read_mask(what, value, face.write_mask);
    }
}

Problem set_field(std::string_view what, const Address& address, std::string_view value, Pass& pass) {
    State& state = pass.state;
    Problem problem;
    bool on = false;
    int number = 0;
    switch (address.field) {
        case Field::Enabled:
            pass.inherits_stencil = false;
            return read_switch(what, value, state.stencil.enabled);
        case Field::DepthTest: return read_switch(what, value, state.depth.test);
        case Field::DepthCompare: return read_enum(what, value, compare_names, state.depth.compare);
        case Field::DepthWrite: return read_switch(what, value, state.depth.write);
        case Field::Cull: return read_enum(what, value, cull_names, state.cull);
        case Field::FrontFace: return read_enum(what, value, winding_names, state.front_face);
        case Field::Skip: return read_switch(what, value, pass.skip);
        case Field::ColorWrite:
            problem = read_switch(what, value, on);
            state.color_write = on;
            return problem;
        case Field::Blend:
            if (!read_switch(what, value, on)) value = on ? "alpha" : "off";
            problem = read_word(what, value, blend_names, number);
            state.blend = named_blends[number];
            return problem;
        case Field::ClearValue:
            problem = read_integer(what, value, -largest_ref, largest_ref, number);
            if (pass.clears.empty()) pass.clears.emplace_back();
            pass.clears.back().stencil = number;
            return problem;
        default:
            if (address.side != Side::Back)
                problem = set_face(what, address.field, value, state.stencil.front);
            if (address.side != Side::Front)
                problem = set_face(what, address.field, value, state.stencil.back);
            // A pass that only clears has no other use for a write mask.
            if (address.field == Field::WriteMask && pass.draws.empty()) {
                for (Clear& clear : pass.clears) clear.stencil_write_mask = state.stencil.front.write_mask;
            }
            if (address.field == Field::Ref) pass.written_ref.reset();
            if (address.field <= Field::Pass) pass.inherits_stencil = false;
            return problem;
    }
}

std::string_view parent_of(std::string_view key) {
    const std::size_t slash = key.rfind('/');
    return key.substr(0, slash == key.npos ? 0 : slash);
}

// Naming the first pass of a group is as good as naming the group.
Problem read_sibling(std::string_view what, const Frame& frame, Edit& edit) {
    if (lowercase(edit.value) == last_place) {
        edit.value = last_place;
        return {};
    }
    if (Problem problem = read_pass(what, edit.value, frame, edit.value)) return problem;
    const auto first_of = [&](std::string_view key) {
        return std::find_if(frame.passes.begin(), frame.passes.end(),
                            [&](const Pass& pass) { return belongs_to(pass, key); });
    };
    for (std::string_view key = edit.value; !key.empty() && first_of(key) == first_of(edit.value);) {
        if (parent_of(key) == parent_of(edit.key)) {
            edit.value = std::string(key);
            return {};
        }
        key = parent_of(key);
    }
    return concat({what, ": ", edit.key, " moves only among its siblings, and ", edit.value, " is not one."});
}

void move(const Edit& edit, Passes& passes) {
    // Passes are large, so the order is worked out on their places.
    std::vector<std::size_t> moved, others;
    std::optional<std::size_t> destination;
    const std::string_view parent = parent_of(edit.key);
    for (std::size_t i = 0; i < passes.size(); ++i) {
        if (belongs_to(passes[i], edit.key)) {
            moved.push_back(i);
            continue;
        }
        if (!destination && belongs_to(passes[i], edit.value)) destination = others.size();
        others.push_back(i);
        if (edit.value == last_place && (parent.empty() || belongs_to(passes[i], parent)))
            destination = others.size();
    }
    if (!destination) return;
    others.insert(others.begin() + static_cast<std::ptrdiff_t>(*destination), moved.begin(), moved.end());
    Passes reordered;
    for (const std::size_t i : others) reordered.push_back(std::move(passes[i]));
    passes.swap(reordered);
}

void apply_edit(const Edit& edit, Passes& passes) {
    Address address;
    read_address("", edit.field, address);
    if (address.field == Field::Before) return move(edit, passes);
    for (Pass& pass : passes) {
        if (belongs_to(pass, edit.key)) set_field("", address, edit.value, pass);
    }
}

}  // namespace

bool belongs_to(const Pass& pass, std::string_view key) {
    return pass.key.starts_with(key) && (pass.key.size() == key.size() || pass.key[key.size()] == '/');
}

Problem read_pass(std::string_view what, std::string_view text, const Frame& frame, std::string& key) {
    const std::string typed = lowercase(trim(text));
    int number = -1;
    read_integer("", typed, 0, largest_ref, number);
    std::vector<std::string_view> keys;
    const Pass* numbered = nullptr;
    int last = 0;
    for (const Pass& pass : frame.passes) {
        if (belongs_to(pass, typed)) {
            key = typed;
            return {};
        }
        // Passes that share a number are the parts of one group.
        if (pass.number == number && numbered) {
            key = pass.parent;
            return {};
        }
        if (pass.number == number) numbered = &pass;
        keys.push_back(pass.key);
        last = std::max(last, pass.number);
    }
    if (numbered) {
        key = numbered->key;
        return {};
    }
    const auto guess = number < 0 ? nearest(typed, keys) : std::nullopt;
    return concat({what, ": there is no pass \"", typed, "\". This frame has passes 0 to ",
                   std::to_string(last), ".", guess ? concat({" Did you mean \"", *guess, "\"?"}) : ""});
}

Problem add_edit(std::string_view text, const Frame& frame, std::vector<Edit>& edits) {
    const std::string what = concat({"edit ", text});
    const auto sides = split(text, '=', 2);
    const auto place = split(sides[0], '.', 2);
    if (sides.size() < 2 || place.size() < 2)
        return what + ": write PASS.FIELD=VALUE, such as 2.compare=less.";

    Edit edit{.key = {}, .field = {}, .value = lowercase(sides[1])};
    Address address;
    if (Problem problem = read_pass(what, place[0], frame, edit.key)) return problem;
    if (Problem problem = read_address(what, place[1], address)) return problem;
    const std::string_view field = field_names[static_cast<std::size_t>(address.field)];
    edit.field = address.side ? concat({name(*address.side), ".", field}) : field;

    Pass trial;
    const bool moves = address.field == Field::Before;
    if (Problem problem =
            moves ? read_sibling(what, frame, edit) : set_field(what, address, edit.value, trial)) {
        return problem;
    }
    // A move is relative to the order that earlier ones left, so it overrides only the very last.
    const auto overridden = [&](const Edit& old) {
        return old.key == edit.key && (old.field == edit.field || old.field.ends_with("." + edit.field));
    };
    const auto first = moves && !edits.empty() ? edits.end() - 1 : edits.begin();
    edits.erase(std::remove_if(first, edits.end(), overridden), edits.end());
    edits.push_back(std::move(edit));
    return {};
}

std::optional<Edit> move_among_siblings(const Frame& frame, std::size_t index, int direction) {
    const Pass& pass = frame.passes[index];
    const std::size_t next_to = index + direction;
    if (next_to >= frame.passes.size()) return {};
    const Pass& neighbour = frame.passes[next_to];
    if (!pass.parent.empty() && !belongs_to(neighbour, pass.parent)) return {};
    // The neighbour may be deep inside a group, which then moves as a whole.
    const std::string sibling = neighbour.key.substr(0, neighbour.key.find('/', pass.parent.size() + 1));
    return direction < 0 ? Edit{pass.key, "before", sibling} : Edit{sibling, "before", pass.key};
}

void apply_edits(const std::vector<Edit>& edits, Frame& frame) {
    if (edits.empty()) return;
    const bool was_clean = frame.starts_clean();
    for (const Edit& edit : edits) {
        apply_edit(edit, frame.passes);
        for (EarlierFrame& earlier : frame.earlier_frames) apply_edit(edit, earlier.passes);
    }
    // A broken clear shows only from the second frame on.
    if (was_clean && !frame.starts_clean() && frame.earlier_frames.empty())
        frame.earlier_frames.push_back({frame.passes});
}

std::size_t passes_through(std::string_view key, const Frame& frame) {
    for (std::size_t count = frame.passes.size(); count > 0 && !key.empty(); --count) {
        if (belongs_to(frame.passes[count - 1], key)) return count;
    }
    return frame.passes.size();
}

}  // namespace lab
