// The shape of the tree.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>

#include <gtest/gtest.h>

#include "text/text.hpp"

namespace lab {
namespace {

namespace fs = std::filesystem;

// Calls `visit` with each file's path and each of its lines.
void for_each_line(const fs::path& folder,
                   const std::function<void(const fs::path&, std::string_view)>& visit) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
        std::ifstream file(entry.path());
        for (std::string line; std::getline(file, line);) visit(entry.path(), line);
    }
}

TEST(Layers, EachFolderIncludesOnlyThoseBeforeIt) {
    const std::vector<std::string_view> order{"stencil", "text",  "dialects", "geometry", "render",
                                              "look",    "files", "inspect",  "app"};
    const auto rank = [&](std::string_view folder) {
        return std::find(order.begin(), order.end(), folder) - order.begin();
    };
    int includes = 0;
    for_each_line("common", [&](const fs::path& path, std::string_view line) {
        if (!line.starts_with("#include \"")) return;
        const std::string own = std::next(path.begin())->string();
        EXPECT_LT(rank(own), std::ssize(order)) << path;
        EXPECT_LE(rank(split(split(line, '"')[1], '/')[0]), rank(own)) << path << ": " << line;
        ++includes;
    });
    EXPECT_GT(includes, 100);
}

TEST(Layers, SamplesHoldNoConditionalsNoGlAndNoOtherSample) {
    for_each_line("samples", [](const fs::path& path, std::string_view line) {
        if (path.parent_path().filename() == "from-scratch") return;
        for (const std::string_view banned :
             {"#if", "#include \"../", "#include \"render/gl.hpp", "#include \"render/renderer.hpp"}) {
            EXPECT_FALSE(line.starts_with(banned)) << path << ": " << line;
        }
    });
}

}  // namespace
}  // namespace lab
