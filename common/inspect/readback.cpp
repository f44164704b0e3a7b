#include "inspect/readback.hpp"

namespace lab {
namespace {

// Only the part of `box` that can hold anything but 0, which is left in `box`.
Image read_marked_part(const Shot& shot, Rect& box) {
    const BitBoxes bits = Whereabouts(shot).of_bits();
    Rect marked;
    for (const Rect& one : bits) marked = enclosing(marked, one);
    box = intersection(box, marked);
    if (box.empty()) return {};

    shot.renderer.begin(shot.surface);
    clear_scratch(shot.renderer, shot.stencil_owner(), box);
    add_stencil_to_scratch(shot.renderer, shot.stencil_owner(), bits, box);
    return shot.renderer.read(Attachments::scratch, box);
}

}  // namespace

void clear_scratch(Renderer& renderer, int owner, const Rect& box) {
    renderer.clear({.color = {{0, 0, 0, 0}}, .scissor = box}, {Attachments::scratch, owner});
}

void add_stencil_to_scratch(Renderer& renderer, int owner, const BitBoxes& bits, const Rect& box) {
    for (int bit = 0; bit < 8; ++bit) {
        const Rect scissor = intersection(bits[bit], box);
        if (scissor.empty()) continue;
        renderer.fill(
            {Attachments::scratch, owner},
            {.stencil = stencil::equal(1 << bit, 1 << bit), .blend = blend::add, .scissor = scissor},
            tally(0, 1 << bit));
    }
}

StencilImage read_stencil(const Shot& shot, const Rect& box) {
    Rect part = box;
    const Image colors = read_marked_part(shot, part);
    StencilImage values({box.width, box.height});
    for (int y = 0; y < colors.size.y; ++y) {
        for (int x = 0; x < colors.size.x; ++x)
            values.at(part.x - box.x + x, part.y - box.y + y) = colors.at(x, y)[0];
    }
    return values;
}

std::array<int, 256> count_values(const Shot& shot) {
    Rect part = shot.frame.area();
    const Image colors = read_marked_part(shot, part);
    std::array<int, 256> counts{};
    counts[0] = shot.frame.size.x * shot.frame.size.y - static_cast<int>(colors.pixels.size());
    for (const PackedColor& color : colors.pixels) ++counts[color[0]];
    return counts;
}

}  // namespace lab
