#include "inspect/mistakes.hpp"

#include "stencil/words.hpp"

namespace lab::mistakes {
namespace {

using Parts = std::initializer_list<std::string_view>;

std::string title(const Pass& pass) {
    return concat({std::to_string(pass.number), " (", pass.name, ")"});
}

// `text` goes on from the pass's title, and each edit is a field followed by its value.
Finding about(const Pass& pass, Mistake mistake, Parts text, Parts fix, Parts edits = {}) {
    Finding finding{mistake, pass.number, pass.key, concat({"Pass ", title(pass), " ", concat(text)}),
                    concat(fix)};
    for (const std::string_view* part = edits.begin(); part != edits.end(); part += 2) {
        finding.edits.push_back({pass.key, std::string(part[0]), std::string(part[1])});
    }
    return finding;
}

template <typename Value>
std::string word(Value value) {
    return pascal_case(name(value));
}

}  // namespace

Finding no_stencil_buffer(const Pass& pass) {
    return about(pass, Mistake::NoStencilBuffer,
                 {"uses the stencil, but its target has no stencil buffer. Every fragment passes, nothing is "
                  "written, and no error is raised."},
                 {"Ask for 8 stencil bits when the context or framebuffer is created."});
}

Finding test_off(const Pass& pass) {
    return about(
        pass, Mistake::TestOff,
        {"sets a stencil comparison or operation while the test is disabled, so it neither tests nor "
         "writes."},
        {"Enable the stencil test before this pass draws."}, {"enabled", "on"});
}

Finding clear_blocked(const Pass& clearer, const Pass& reader) {
    std::uint8_t mask = 0xFF;
    for (const Clear& clear : clearer.clears) {
        if (clear.stencil) mask &= clear.stencil_write_mask;
    }
    const bool masked = mask != 0xFF;
    return about(
        clearer, Mistake::ClearBlocked,
        {"clears the stencil under ", masked ? "write mask " + hex_byte(mask) : "a scissor box",
         ", which a clear obeys. Old values survive, and pass ", title(reader), " reads them."},
        {masked ? "Set the stencil write mask to 0xFF" : "Turn the scissor test off", " before the clear."},
        masked ? Parts{"write_mask", "0xff"} : Parts{});
}

Finding never_cleared(const Pass& reader, const Pass& first) {
    Finding finding = about(reader, Mistake::NeverCleared,
                            {"reads stencil values that are left over from the previous frame."},
                            {"Clear the stencil, along with colour and depth, at the start of every frame."});
    finding.edits.push_back(first.skip ? Edit{first.key, "skip", "off"}
                                       : Edit{first.key, "clear_value", "0"});
    return finding;
}

Finding counter_clamped(const Pass& pass) {
    Finding finding =
        about(pass, Mistake::CounterClamped,
              {"loses a count: its counter stops at 0 or 255. This frame counts both ways, so a "
               "step that comes early is never made up for."},
              {"Count with IncrementWrap and DecrementWrap, which end the same in any order."});
    const StencilState& state = pass.state.stencil;
    for (const Side side : {Side::Front, Side::Back}) {
        const auto mend = [&](std::string_view slot, Op op) {
            if (op != Op::IncrementClamp && op != Op::DecrementClamp) return;
            finding.edits.push_back({pass.key, concat({name(side), ".", slot}),
                                     op == Op::IncrementClamp ? "increment_wrap" : "decrement_wrap"});
        };
        mend("fail", state.face(side).fail);
        mend("depth_fail", state.face(side).depth_fail);
        mend("pass", state.face(side).pass);
    }
    return finding;
}

Finding ref_truncated(const Pass& pass, Side side, bool when_written) {
    const StencilFace& face = pass.state.stencil.face(side);
    const std::string ref = std::to_string(face.ref);
    if (face.ref != effective_ref(face)) {
        return about(pass, Mistake::RefTruncated,
                     {"has reference ", ref, ", but the stencil has 8 bits, so it acts as ",
                      std::to_string(effective_ref(face)), "."},
                     {"Use references from 0 to 255."});
    }
    const std::uint8_t mask = when_written ? face.write_mask : face.read_mask;
    const std::string_view which = when_written ? "write" : "read";
    return about(pass, Mistake::RefTruncated,
                 {"has reference ", ref, ", but its ", which, " mask ", hex_byte(mask), " leaves only ",
                  std::to_string(face.ref & mask), " of it, so ", when_written ? "a later" : "its",
                  " test gives the same answer everywhere."},
                 {"Set the ", which, " mask to 0xFF, or to one that has every bit of ", ref, "."},
                 {concat({which, "_mask"}), "0xff"});
}

Finding nothing_written(const Pass& pass, Side side, Idle why) {
    const StencilFace& face = pass.state.stencil.face(side);
    const Side other = side == Side::Front ? Side::Back : Side::Front;
    const auto say = [&](Parts cause, Parts fix, Parts edits) {
        return about(pass, Mistake::NothingWritten, {"changes no stencil value: ", concat(cause)}, fix,
                     edits);
    };
    const bool on_fail = face.fail != Op::Keep;
    const Op misplaced = on_fail ? face.fail : face.depth_fail;
    const StencilFace& unused = pass.state.stencil.face(other);
    switch (why) {
        case Idle::WriteMaskZero:
            return say({"its write mask is 0, which protects every bit."}, {"Set the write mask to 0xFF."},
                       {"write_mask", "0xff"});
        case Idle::OtherFace:
            return say({"its operation is set for ", name(other), " faces, and it draws only ", name(side),
                        " faces."},
                       {"Set the operation for ", name(side), " faces, or check which winding is front."},
                       {"pass", name(unused.pass), "depth_fail", name(unused.depth_fail), "fail",
                        name(unused.fail)});
        case Idle::WrongSlot:
            return say(
                {word(misplaced), " is in the wrong slot. It is set for fragments that fail the ",
                 on_fail ? "stencil" : "depth", " test, and none can."},
                {"Move ", word(misplaced), " to the pass slot. In GL the order is fail, depth fail, pass."},
                {on_fail ? "fail" : "depth_fail", "keep", "pass", name(misplaced)});
        case Idle::NoOperation:
            return say({"all its operations are Keep, and only Replace writes the reference."},
                       {"Set the pass operation to Replace."}, {"pass", "replace"});
        case Idle::RefZero:
            return say({"its reference is 0, so it replaces 0 with 0."},
                       {"Use reference 1, here and in the pass that tests for the mask."}, {"ref", "1"});
        case Idle::NoEffect: break;
    }
    return say({word(face.pass), " leaves the values that it finds as they are."},
               {"Use Replace, with a reference that is not the clear value."}, {});
}

Finding read_before_write(const Pass& reader, const Pass& writer, int value) {
    Finding finding = about(reader, Mistake::ReadBeforeWrite,
                            {"tests for ", std::to_string(value), ", which only pass ", title(writer),
                             " writes, and that is drawn later."},
                            {"Draw pass ", title(writer), " before pass ", title(reader), "."});
    if (writer.parent == reader.parent) finding.edits.push_back({writer.key, "before", reader.key});
    return finding;
}

Finding operands_swapped(const Pass& pass, Side side) {
    const StencilFace& face = pass.state.stencil.face(side);
    const bool greater = face.compare == Compare::Greater || face.compare == Compare::GreaterEqual;
    const bool or_equal = holds(face.compare, 0, 0);
    return about(
        pass, Mistake::OperandsSwapped,
        {"passes nowhere. The reference is on the left, so ", word(face.compare), " asks whether ",
         std::to_string(effective_ref(face)), greater ? " >" : " <", or_equal ? "=" : "", " stored."},
        {"Use ", word(swapped(face.compare)), ", which passes where the mask is."},
        {"compare", name(swapped(face.compare))});
}

Finding mask_hides_content(const Pass& mask, const Pass& content) {
    return about(mask, Mistake::MaskHidesContent,
                 {"is invisible but writes depth. All of pass ", title(content),
                  " that passes the stencil test lies behind it, and fails the depth test."},
                 {"Turn depth writes off for the mask."}, {"depth_write", "off"});
}

Finding double_blend(const Pass& pass) {
    return about(pass, Mistake::DoubleBlend,
                 {"blends some pixels more than once at the same depth, so its overlaps show."},
                 {"Let each pixel through once: test Equal, and change the value when a fragment passes."},
                 is_configured(pass.state.stencil) && pass.state.stencil.front.compare != Compare::Equal
                     ? Parts{}
                     : Parts{"enabled", "on", "compare", "equal", "write_mask", "0xff", "pass", "invert"});
}

}  // namespace lab::mistakes
