#include "files/scene.hpp"

#include <algorithm>

#include "dialects/api.hpp"
#include "files/scene_run.hpp"

namespace lab {
namespace {

View view_through(const std::optional<SceneCamera>& camera, float aspect) {
    if (!camera) return {identity, scaling({1, 1, -1})};
    const bool looks_along_y =
        glm::length(glm::cross(glm::normalize(camera->target - camera->eye), y_axis)) < 1e-4f;
    return {glm::lookAt(camera->eye, camera->target, looks_along_y ? -z_axis : y_axis),
            glm::perspective(camera->fov * pi / 180, aspect, camera->near_plane, camera->far_plane)};
}

// The next frame would be this one again if this one ended as it started.
bool same_machine(const dialects::Machine& a, const dialects::Machine& b) {
    using dialects::Field;
    for (Field field{}; field < Field::ColorWrite; field = field + 1) {
        if (a.dormant[field] != b.dormant[field]) return false;
    }
    return a.state == b.state && a.clear_color == b.clear_color && a.clear_depth == b.clear_depth &&
           a.clear_stencil == b.clear_stencil;
}

}  // namespace

void Scene::draw(Frame& frame) const {
    if (frames.empty()) return;
    frame.targets[0].has_stencil = file.has_stencil;
    frame.groups = groups;
    frame.view = view_through(file.camera, frame.aspect());
    frame.earlier_frames = frames;
    for (EarlierFrame& earlier : frame.earlier_frames) {
        for (Pass& pass : earlier.passes) pass.view = frame.view;
    }
    EarlierFrame& last = frame.earlier_frames.back();
    frame.passes = --last.times == 0 ? std::move(last.passes) : Passes(last.passes);
    if (last.times == 0) frame.earlier_frames.pop_back();
}

Problem read_scene(std::string_view text, Scene& scene) {
    Scene read;
    if (Problem problem = read_scene_file(text, read.file)) return problem;
    const Color& background = read.file.background;
    dialects::Machine start{.clear_color = {background.r, background.g, background.b, 1}};

    // The queues are in the code, so it is read once to find the order in which to run it.
    std::vector<const ScenePass*> order;
    order.reserve(read.file.passes.size());
    for (const ScenePass& pass : read.file.passes) order.push_back(&pass);
    SceneRun run = run_scene(read.file, order, start);
    read.origins = run.origins;
    const auto queued_before = [&](const ScenePass* a, const ScenePass* b) {
        return read.origins[a->number].queue < read.origins[b->number].queue;
    };
    if (run.problem) return run.problem;
    const bool in_order = std::is_sorted(order.begin(), order.end(), queued_before);
    std::stable_sort(order.begin(), order.end(), queued_before);
    // With no pass to continue from, Direct3D 9 starts from its own defaults.
    const bool starts_in_d3d9 =
        !order.empty() && read.origins[order[0]->number].dialect == dialects::Dialect::D3d9;
    if (starts_in_d3d9) start.state = dialects::api(dialects::Dialect::D3d9).defaults;
    if (!in_order || starts_in_d3d9) run = run_scene(read.file, order, start);

    for (int left = read.file.frames; !run.problem; --left) {
        const bool settled = left == 1 || same_machine(start, run.end);
        read.frames.push_back({std::move(run.passes), settled ? left : 1});
        if (settled) {
            read.groups = std::move(run.groups);
            read.notes = std::move(run.notes);
            scene = std::move(read);
            return {};
        }
        start = run.end;
        run = run_scene(read.file, order, start);
    }
    return run.problem;
}

}  // namespace lab
