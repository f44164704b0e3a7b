constexpr int mirror_id = 2;
constexpr StencilState count_hidden_faces{
    .front = {.depth_fail = Op::DecrementWrap},
    .back = {.depth_fail = Op::IncrementWrap},
};

void Mirror::draw(Frame& frame) const {
    frame
        .pass("Mark", {.stencil = stencil::write(mirror_id), .depth = depth::read_only, .color_write = false})
        .draw(glass_);
    frame.pass("Count", {.stencil = count_hidden_faces, .cull = Cull::None}).draw(volume_);
    frame.pass("Tint", {.stencil = stencil::equal_then(1, Op::Zero), .blend = blend::alpha}).draw(glass_);
}
