// Changing a frame's passes after the sample has made it.
#pragma once

#include "render/frame.hpp"
#include "text/text.hpp"

namespace lab {

struct Edit {
    std::string key;  // of a pass, or of a group and so of every pass in it
    std::string field;
    std::string value;

    std::string text() const { return concat({key, ".", field, "=", value}); }
};

// Whether `pass` is the one with this key, or inside the group that has it.
bool belongs_to(const Pass& pass, std::string_view key);

// Turns a pass's number or key, as typed, into its key.
Problem read_pass(std::string_view what, std::string_view text, const Frame& frame, std::string& key);

// Reads "N.FIELD=VALUE" and adds it to `edits`, in place of any that it overrides.
Problem add_edit(std::string_view text, const Frame& frame, std::vector<Edit>& edits);

// The edit that swaps a pass with its sibling before (-1) or after (1), if it has one.
std::optional<Edit> move_among_siblings(const Frame& frame, std::size_t index, int direction);

// An edit whose pass is culled from this frame has no effect.
void apply_edits(const std::vector<Edit>& edits, Frame& frame);

// How many passes are drawn when the frame stops after `key`: all of them if no pass has it.
std::size_t passes_through(std::string_view key, const Frame& frame);

}  // namespace lab
