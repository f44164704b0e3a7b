// What to tell the reader about each mistake, and the edits that mend it.
#pragma once

#include "inspect/findings.hpp"
#include "inspect/possibilities.hpp"

namespace lab::mistakes {

// As the reader wrote it, before it was clamped or cut to 8 bits.
int written_ref(const Pass& pass, Side side);
bool forgets_to_enable(const Pass& pass);

// `side` is the face that the pass mostly draws. Those that take the frame mend all its passes at once.
Finding no_stencil_buffer(const Pass& pass);
Finding test_off(const Pass& pass, const Frame& frame);
Finding clear_blocked(const Pass& clearer, const Pass& reader);
Finding never_cleared(const Pass& reader, const Pass& first);
Finding counter_clamped(const Pass& pass, const Frame& frame);
Finding ref_truncated(const Pass& pass, Side side, bool when_written, const Frame& frame);
// `reader` is the later pass that waits for it, if there is one.
Finding nothing_written(const Pass& pass, Side side, Idle why, const Pass* reader);
Finding read_before_write(const Pass& reader, const Pass& writer, int value);
Finding operands_swapped(const Pass& pass, Side side);
Finding mask_hides_content(const Pass& mask, const Pass& content);
Finding double_blend(const Pass& pass);

}  // namespace lab::mistakes
