#include "app/native/pass_editor.hpp"

#include "app/report.hpp"

namespace lab {
namespace {

// Lists the passes from `index` on that are inside `group`, folding the groups among them.
void list_passes(Controls& controls, const Frame& frame, const std::string& group, std::size_t& index) {
    const Passes& passes = frame.passes;
    while (index < passes.size() && (group.empty() || belongs_to(passes[index], group))) {
        const Pass& pass = passes[index];
        if (pass.parent == group) {
            const std::string label = concat(
                {std::to_string(pass.number), " ", pass.name, pass.skip ? " (off)" : "", "###", pass.key});
            if (ImGui::Selectable(label.c_str(), pass.key == controls.figure.step()))
                controls.set("step", pass.key);
            ++index;
            continue;
        }
        const auto inner = std::find_if(frame.groups.begin(), frame.groups.end(), [&](const Group& one) {
            return one.parent == group && belongs_to(pass, one.key);
        });
        if (ImGui::TreeNode(inner->key.c_str(), "%s", inner->name.c_str())) {
            list_passes(controls, frame, inner->key, index);
            ImGui::TreePop();
        }
        while (index < passes.size() && belongs_to(passes[index], inner->key)) ++index;
    }
}

void edit_face(Controls& controls, const StencilFace& face, const std::string& prefix) {
    ImGui::PushID(prefix.c_str());
    controls.combo("Compare", name(face.compare), compare_names, "edit", prefix + "compare=");
    controls.combo("If stencil fails", name(face.fail), op_names, "edit", prefix + "fail=");
    controls.combo("If depth fails", name(face.depth_fail), op_names, "edit", prefix + "depth_fail=");
    controls.combo("If both pass", name(face.pass), op_names, "edit", prefix + "pass=");
    ImGui::PopID();
}

void edit_state(Controls& controls, const State& state, const std::string& prefix) {
    const StencilState& stencil = state.stencil;
    controls.check_box("Stencil test", stencil.enabled, "edit", prefix + "enabled=");
    controls.integer("Reference", stencil.front.ref, "edit", prefix + "ref=");
    controls.bits("Read mask", stencil.front.read_mask, "edit", prefix + "read_mask=");
    controls.bits("Write mask", stencil.front.write_mask, "edit", prefix + "write_mask=");
    const bool two_sided = stencil.front != stencil.back;
    if (two_sided) wrapped_text("Front faces", quiet_color);
    edit_face(controls, stencil.front, two_sided ? prefix + "front." : prefix);
    if (two_sided) ImGui::SetNextItemOpen(true, ImGuiCond_Appearing);
    if (ImGui::TreeNode("Back faces")) {
        edit_face(controls, stencil.back, prefix + "back.");
        ImGui::TreePop();
    }
    controls.check_box("Depth test", state.depth.test, "edit", prefix + "depth_test=");
    ImGui::SameLine();
    controls.check_box("Depth write", state.depth.write, "edit", prefix + "depth_write=");
    ImGui::SameLine();
    controls.check_box("Colour", state.color_write.visible(), "edit", prefix + "color_write=");
    controls.combo("Depth compare", name(state.depth.compare), compare_names, "edit",
                   prefix + "depth_compare=");
    controls.combo("Cull", name(state.cull), cull_names, "edit", prefix + "cull=");
    controls.combo("Front face", name(state.front_face), winding_names, "edit", prefix + "front_face=");
    controls.combo("Blend", name(state.blend), blend_names, "edit", prefix + "blend=");
}

}  // namespace

void show_timeline(Controls& controls, const Frame& frame) {
    const int whole = static_cast<int>(frame.passes.size());
    int place = controls.figure.step().empty()
                    ? whole
                    : static_cast<int>(passes_through(controls.figure.step(), frame)) - 1;
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##timeline", &place, 0, whole, place == whole ? "the whole frame" : "step %d",
                         ImGuiSliderFlags_NoInput)) {
        controls.set("step", place == whole ? "" : frame.passes[place].key);
    }
    if (!ImGui::TreeNode("Passes")) return;
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, 6);
    std::size_t index = 0;
    list_passes(controls, frame, "", index);
    ImGui::PopStyleVar();
    ImGui::TreePop();
}

void show_pass_editor(Controls& controls, const Frame& frame, std::size_t index) {
    const Pass& pass = frame.passes[index];
    wrapped_text(concat({std::to_string(pass.number), " ", pass.name}));
    wrapped_text(report::in_words(pass), quiet_color);
    if (!ImGui::CollapsingHeader("Change this pass")) return;

    const std::string prefix = pass.key + ".";
    controls.check_box("Skip", pass.skip, "edit", prefix + "skip=");
    for (const int direction : {-1, 1}) {
        const std::optional<Edit> move = move_among_siblings(frame, index, direction);
        if (!move) continue;
        ImGui::SameLine();
        if (ImGui::Button(direction < 0 ? "Earlier" : "Later")) controls.set("edit", move->text());
    }
    ImGui::SameLine();
    if (ImGui::Button("Restore")) controls.set("reset", pass.key);
    if (!pass.clears.empty() && pass.clears.back().stencil) {
        controls.integer("Clear value", pass.clears.back().stencil.value_or(0), "edit",
                         prefix + "clear_value=");
        if (pass.draws.empty())
            controls.bits("Write mask", pass.clears.back().stencil_write_mask, "edit",
                          prefix + "write_mask=");
    }
    if (!pass.draws.empty()) edit_state(controls, pass.state, prefix);
}

}  // namespace lab
