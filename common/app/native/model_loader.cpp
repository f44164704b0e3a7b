#include "app/native/model_loader.hpp"

#include <chrono>
#include <filesystem>
#include <fstream>
#include <utility>

#include "app/embedded.hpp"
#include "app/native/command_line.hpp"
#include "app/native/controls.hpp"
#include "app/native/path.hpp"
#include "files/model_file.hpp"

namespace lab {
namespace {

namespace fs = std::filesystem;

Problem read_bytes(const fs::path& path, std::string& bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return concat({"It cannot be read: ", error.message(), "."});
    if (Problem problem = check_model_size(size)) return problem;
    bytes.resize(size);
    if (std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        return {};
    return "It cannot be read. Check its permissions.";
}

Problem read(const std::string& name, const std::function<void(float)>& progress, MeshData& mesh) {
    const auto beside = [&](const std::string& other) {
        std::string found;
        return read_bytes(path_of(name).parent_path() / path_of(other), found)
                   ? std::nullopt
                   : std::optional(std::move(found));
    };
    std::string bytes;
    Problem problem = read_bytes(path_of(name), bytes);
    if (!problem) problem = read_model({bytes, beside, progress}, mesh);
    return problem ? concat({name, ": ", *problem}) : Problem{};
}

Problem check_takes_one(const Figure& figure) {
    if (figure.sample().takes_model()) return {};
    return concat({"The ", sample_name(), " sample takes no model. Try outline."});
}

void hand_over(MeshData mesh, Figure& figure) {
    figure.change([&](Sample& sample) { sample.set_model(std::move(mesh)); }, true);
}

// A model is often dropped together with its materials, textures and buffers.
bool names_a_model(const std::string& path) {
    const std::string name = lowercase(path);
    return name.ends_with(".obj") || name.ends_with(".gltf") || name.ends_with(".glb");
}

}  // namespace

Problem open_model(const std::string& path, Figure& figure) {
    if (Problem problem = check_takes_one(figure)) return problem;
    // A line for each second of waiting, so that a quick load says nothing.
    Uint32 last_word = SDL_GetTicks();
    const auto progress = [&](float share) {
        if (SDL_GetTicks() - last_word < 1000) return;
        last_word = SDL_GetTicks();
        fail(Done, concat({"reading ", path, ": ", std::to_string(static_cast<int>(100 * share)), "%"}));
    };
    MeshData mesh;
    if (Problem problem = read(path, progress, mesh)) return problem;
    hand_over(std::move(mesh), figure);
    return {};
}

void ModelLoader::handle(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE) dropped_.emplace_back(event.drop.file);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    if (event.type != SDL_DROPCOMPLETE || dropped_.empty()) return;
    const auto model = std::find_if(dropped_.begin(), dropped_.end(), names_a_model);
    start(model != dropped_.end() ? *model : dropped_.front());
    dropped_.clear();
}

void ModelLoader::start(const std::string& path) {
    problem_ = check_takes_one(figure_);
    if (problem_) return;
    if (reading_.valid()) {
        next_ = path;
        return;
    }
    progress_ = 0;
    reading_ = std::async(std::launch::async, [this, path] {
        Result result{path, {}, {}};
        result.problem = read(path, [this](float share) { progress_ = share; }, result.mesh);
        return result;
    });
}

void ModelLoader::update() {
    if (!reading_.valid() || reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    Result result = reading_.get();
    problem_ = result.problem;
    if (problem_) {
        fail(BadInput, *problem_);
    } else {
        hand_over(std::move(result.mesh), figure_);
        shown = result.path;
    }
    if (const auto path = std::exchange(next_, std::nullopt)) start(*path);
}

void ModelLoader::lay_out() {
    if (figure_.sample().takes_model()) {
        const bool entered = ImGui::InputTextWithHint("##model", "path, then Enter", typed_, sizeof typed_,
                                                      ImGuiInputTextFlags_EnterReturnsTrue);
        if (entered && !trim(typed_).empty()) start(std::string(trim(typed_)));
        ImGui::SameLine();
        ImGui::TextUnformatted("Your model (or drop it)");
    }
    if (reading_.valid()) ImGui::ProgressBar(progress_);
    if (problem_) wrapped_text(*problem_, warning_color);
}

}  // namespace lab
