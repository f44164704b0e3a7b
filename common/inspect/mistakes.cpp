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

// The two are siblings, or inside groups that are.
Edit move_before(std::string_view key, std::string_view other) {
    std::size_t shared = 0;
    for (std::size_t i = 0; i < std::min(key.size(), other.size()) && key[i] == other[i]; ++i) {
        if (key[i] == '/') shared = i + 1;
    }
    const auto sibling = [&](std::string_view whole) {
        return std::string(whole.substr(0, whole.find('/', shared)));
    };
    return {sibling(key), "before", sibling(other)};
}

Finding unwritten(const Pass& pass, Parts cause, Parts fix, Parts edits = {}) {
    return about(pass, Mistake::NothingWritten, {"changes no stencil value: ", concat(cause)}, fix, edits);
}

Finding wrong_slot(const Pass& pass, Side side) {
    const StencilFace& face = pass.state.stencil.face(side);
    const std::string prefix =
        pass.state.stencil.front == pass.state.stencil.back ? "" : concat({name(side), "."});
    if (face.compare == Compare::Never) {
        const Op misplaced = face.pass != Op::Keep ? face.pass : face.depth_fail;
        return unwritten(
            pass,
            {word(misplaced), " is in the wrong slot. With compare Never, only the fail operation runs."},
            {"Move ", word(misplaced), " to the fail slot, or compare Always."},
            {prefix + "fail", name(misplaced)});
    }
    const bool on_fail = face.fail != Op::Keep;
    const Op misplaced = on_fail ? face.fail : face.depth_fail;
    if (!on_fail && misplaced > Op::Replace && !pass.state.depth.test) {
        return unwritten(
            pass, {word(misplaced), " is in the slot for fragments that fail the depth test, which is off."},
            {"To count hidden faces, turn the depth test on. To count all of them, move ", word(misplaced),
             " to the pass slot."},
            {"depth_test", "on", "depth_write", "off"});
    }
    return unwritten(
        pass,
        {word(misplaced), " is in the wrong slot. It is set for fragments that fail the ",
         on_fail ? "stencil" : "depth", " test, and none can."},
        {"Move ", word(misplaced), " to the pass slot: the one for fragments that pass both tests."},
        {prefix + (on_fail ? "fail" : "depth_fail"), "keep", prefix + "pass", name(misplaced)});
}

Finding reference_zero(const Pass& pass, const Pass* reader) {
    const StencilFace test = reader ? reader->state.stencil.front : StencilFace{};
    const std::string ref =
        std::to_string(std::max<int>(1, effective_ref(test) + (test.compare == Compare::Less)));
    // Equal 0 is a mask's own reference written twice. NotEqual 0 and Less 0 already look for any other.
    const bool reader_too =
        test.ref == 0 && (test.compare == Compare::Equal || test.compare == Compare::Always);
    Finding finding = unwritten(
        pass, {"its reference is 0, so it replaces 0 with 0."},
        {"Use reference ", ref, reader_too ? ", here and in the pass that tests for the mask." : "."},
        {"ref", ref});
    if (reader && reader_too) finding.edits.push_back({reader->key, "ref", ref});
    return finding;
}

}  // namespace

int written_ref(const Pass& pass, Side side) {
    return pass.written_ref.value_or(pass.state.stencil.face(side).ref);
}

bool forgets_to_enable(const Pass& pass) {
    const StencilState& stencil = pass.state.stencil;
    return !stencil.enabled && is_configured(stencil) && !pass.inherits_stencil && !pass.draws.empty();
}

Finding no_stencil_buffer(const Pass& pass) {
    return about(pass, Mistake::NoStencilBuffer,
                 {"uses the stencil, but its target has no stencil buffer. Every fragment passes, nothing is "
                  "written, and no error is raised."},
                 {"Ask for 8 stencil bits when the context or framebuffer is created."});
}

Finding test_off(const Pass& pass, const Frame& frame) {
    Finding finding = about(pass, Mistake::TestOff,
                            {"sets a stencil comparison or operation while the test is disabled, so it "
                             "neither tests nor writes."},
                            {"Enable the stencil test before this pass draws."});
    for (const Pass& one : frame.passes) {
        if (forgets_to_enable(one)) finding.edits.push_back({one.key, "enabled", "on"});
    }
    return finding;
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

Finding counter_clamped(const Pass& pass, const Frame& frame) {
    Finding finding =
        about(pass, Mistake::CounterClamped,
              {"loses a count: its counter stops at 0 or 255. This frame counts both ways, so a "
               "step that comes early is never made up for."},
              {"Count with IncrementWrap and DecrementWrap, which end the same in any order."});
    for (const Pass& one : frame.passes) {
        if (one.draws.empty() || !may_write(one.state.stencil)) continue;
        for (const Side side : {Side::Front, Side::Back}) {
            const auto mend = [&](std::string_view slot, Op op) {
                if (wrapping(op) != op)
                    finding.edits.push_back(
                        {one.key, concat({name(side), ".", slot}), std::string(name(wrapping(op)))});
            };
            const StencilFace& face = one.state.stencil.face(side);
            mend("fail", face.fail);
            mend("depth_fail", face.depth_fail);
            mend("pass", face.pass);
        }
    }
    return finding;
}

Finding ref_truncated(const Pass& pass, Side side, bool when_written, const Frame& frame) {
    const StencilFace& face = pass.state.stencil.face(side);
    const int written = written_ref(pass, side);
    const std::string ref = std::to_string(written);
    if (written != effective_ref(face)) {
        // 0 would be the clear value.
        const std::string instead = std::to_string((written & 0xFF) != 0 ? written & 0xFF : 0xFF);
        Finding finding = about(pass, Mistake::RefTruncated,
                                {"has reference ", ref, ", but the stencil has 8 bits, so it acts as ",
                                 std::to_string(effective_ref(face)), "."},
                                {"Use a reference from 1 to 255, such as ", instead, "."});
        for (const Pass& one : frame.passes) {
            if (!one.draws.empty() && written_ref(one, side) == written)
                finding.edits.push_back({one.key, "ref", instead});
        }
        return finding;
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

Finding nothing_written(const Pass& pass, Side side, Idle why, const Pass* reader) {
    const StencilFace& face = pass.state.stencil.face(side);
    const StencilFace& unused = pass.state.stencil.face(opposite(side));
    switch (why) {
        case Idle::WriteMaskZero:
            return unwritten(pass, {"its write mask is 0, which protects every bit."},
                             {"Set the write mask to 0xFF."}, {"write_mask", "0xff"});
        case Idle::OtherFace:
            return unwritten(
                pass,
                {"its operation is set for ", name(opposite(side)), " faces, and it draws only ", name(side),
                 " faces."},
                {"Set the operation for ", name(side), " faces, or check which winding is front."},
                {"pass", name(unused.pass), "depth_fail", name(unused.depth_fail), "fail",
                 name(unused.fail)});
        case Idle::WrongSlot: return wrong_slot(pass, side);
        case Idle::NoOperation:
            return unwritten(pass, {"all its operations are Keep, and only Replace writes the reference."},
                             {"Set the pass operation to Replace."}, {"pass", "replace"});
        case Idle::OwnTest:
            return unwritten(
                pass,
                {"its comparison is Equal, so it writes its reference only where that is stored already."},
                {"Compare Always in a mask."}, {"compare", "always"});
        case Idle::RefZero: return reference_zero(pass, reader);
        case Idle::NoEffect: break;
    }
    return unwritten(pass,
                     {word(face.compare == Compare::Never ? face.fail : face.pass),
                      " leaves the values that it finds as they are."},
                     {"Use Replace, with a reference that is not the clear value."});
}

Finding read_before_write(const Pass& reader, const Pass& writer, int value) {
    Finding finding = about(reader, Mistake::ReadBeforeWrite,
                            {"tests for ", std::to_string(value), ", which only pass ", title(writer),
                             " writes, and that is drawn later."},
                            {"Draw pass ", title(writer), " before pass ", title(reader), "."});
    finding.edits.push_back(move_before(writer.key, reader.key));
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
    const auto say = [&](Parts edits) {
        return about(
            pass, Mistake::DoubleBlend,
            {"blends some pixels more than once at the same depth, so its overlaps show."},
            {"Let each pixel through once: test the stencil, and change the value when a fragment passes."},
            edits);
    };
    const StencilFace& face = pass.state.stencil.front;
    if (!pass.state.stencil.enabled || !reads(face)) {
        return say({"enabled", "on", "compare", "equal", "ref", "0", "read_mask", "0xff", "write_mask",
                    "0xff", "fail", "keep", "depth_fail", "keep", "pass", "increment_clamp"});
    }
    // The test stays, so the operation must leave a value that fails it.
    for (const Op op : {Op::IncrementClamp, Op::Replace, Op::Zero, Op::Invert}) {
        bool shuts = true;
        for (int value = 0; value < 256; ++value)
            shuts = shuts &&
                    !(passes_test(face, value) && passes_test(face, operate(op, value, effective_ref(face))));
        if (shuts) return say({"write_mask", "0xff", "pass", name(op)});
    }
    return say({});
}

}  // namespace lab::mistakes
