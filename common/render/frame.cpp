#include "render/frame.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace lab {

Pass& Pass::draw(Draw one) {
    draws.push_back(std::move(one));
    return *this;
}

Pass& Pass::draw(std::span<const Draw> several) {
    for (const Draw& one : several) draw(one);
    return *this;
}

Pass& Pass::draw(Draw one, Program program, std::vector<Uniform> uniforms) {
    one.program = program;
    one.uniforms = std::move(uniforms);
    return draw(std::move(one));
}

Pass& Pass::seen_from(const View& other) {
    view = other;
    return *this;
}

Pass& Pass::lit_by(const Light& other) {
    light = other;
    return *this;
}

Pass& Pass::clip(const Plane& plane) {
    clip_planes.push_back(plane);
    return *this;
}

Pass& Pass::clear(const Clear& first) {
    clears.push_back(first);
    return *this;
}

Pass& Pass::into(int other_target) {
    target = other_target;
    return *this;
}

Clear clear_all(const Color& background) {
    return {.color = {{background.r, background.g, background.b, background.a}}, .depth = 1.0f, .stencil = 0};
}

Frame::Frame(const Moment& moment) : Moment(moment) {
    pass("clear", "Clear").clear(clear_all(black));
}

void Frame::set_background(const Color& color) {
    passes.front().clears.front() = clear_all(color);
}

int Frame::add_target(const Target& target) {
    targets.push_back(target);
    return static_cast<int>(targets.size()) - 1;
}

std::string Frame::key_in_group(std::string_view key) const {
    return concat({open_group_, open_group_.empty() ? "" : "/", key});
}

Pass& Frame::pass(std::string_view key, std::string name, const State& state) {
    passes.push_back({.number = static_cast<int>(passes.size()),
                      .key = key_in_group(key),
                      .parent = open_group_,
                      .name = std::move(name),
                      .state = state,
                      .view = view,
                      .light = light});
    return passes.back();
}

void Frame::begin_group(std::string_view key, std::string name) {
    groups.push_back({key_in_group(key), open_group_, std::move(name)});
    open_group_ = groups.back().key;
}

void Frame::end_group() {
    const std::size_t slash = open_group_.rfind('/');
    open_group_.resize(slash == std::string::npos ? 0 : slash);
}

bool Frame::starts_clean() const {
    const auto wipes = [](const Pass& pass, bool needs_depth) {
        if (pass.skip || pass.clears.empty()) return false;
        const Clear& clear = pass.clears.front();
        return clear.color && clear.color_write == true && !clear.scissor &&
               (!needs_depth ||
                (clear.depth && clear.depth_write && clear.stencil && clear.stencil_write_mask == 0xFF));
    };
    for (int target = 0; target < static_cast<int>(targets.size()); ++target) {
        const auto first = std::find_if(passes.begin(), passes.end(), [&](const Pass& pass) {
            return pass.target == target && !(pass.clears.empty() && pass.draws.empty());
        });
        if (first == passes.end() || !wipes(*first, depth_owner(target) == target)) return false;
    }
    return true;
}

}  // namespace lab
