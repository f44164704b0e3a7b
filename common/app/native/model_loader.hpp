// The reader's own model: from --model, from a file that is dropped on the window, or from the panel.
#pragma once

#include <atomic>
#include <future>

#include <SDL.h>

#include "app/figure.hpp"

namespace lab {

// Waits for the file, and reports the progress of a long one on standard error. The problem names
// the file, and leaves the figure as it was.
Problem open_model(const std::string& path, Figure& figure);

// Reads on another thread, so that the window lives on meanwhile.
class ModelLoader {
public:
    explicit ModelLoader(Figure& figure) : figure_(figure) {}

    void handle(const SDL_Event& event);
    bool has_work() const { return reading_.valid(); }
    // Hands over a model that has been read, even while the panel is hidden.
    void update();
    // Its part of the panel.
    void lay_out();

    std::string shown;  // the path of the model in the figure, if any

private:
    struct Result {
        std::string path;
        Problem problem;
        MeshData mesh;
    };
    void start(const std::string& path);

    Figure& figure_;
    std::vector<std::string> dropped_;
    std::optional<std::string> next_;  // asked for while another was being read
    Problem problem_;
    char typed_[1024] = "";
    std::atomic<float> progress_ = 0;
    std::future<Result> reading_;
};

}  // namespace lab
