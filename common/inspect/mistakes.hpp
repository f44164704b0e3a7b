// What to tell the reader about each mistake, and the edits that mend it.
#pragma once

#include "inspect/findings.hpp"

namespace lab::mistakes {

// Why a pass's state lets none of its fragments change a value.
enum class Idle { WriteMaskZero, OtherFace, WrongSlot, NoOperation, RefZero, NoEffect };

// `side` is the face that the pass mostly draws.
Finding no_stencil_buffer(const Pass& pass);
Finding test_off(const Pass& pass);
Finding clear_blocked(const Pass& clearer, const Pass& reader);
Finding never_cleared(const Pass& reader, const Pass& first);
Finding counter_clamped(const Pass& pass);
Finding ref_truncated(const Pass& pass, Side side, bool when_written);
Finding nothing_written(const Pass& pass, Side side, Idle why);
Finding read_before_write(const Pass& reader, const Pass& writer, int value);
Finding operands_swapped(const Pass& pass, Side side);
Finding mask_hides_content(const Pass& mask, const Pass& content);
Finding double_blend(const Pass& pass);

}  // namespace lab::mistakes
