// Notices when a file is saved.
#pragma once

#include <filesystem>

#include "text/text.hpp"

namespace lab {

// Stops after 8 MB, which is more than any reader of text takes, so that a wrong file is refused quickly.
std::optional<std::string> read_text(const std::filesystem::path& path);

class FileWatch {
public:
    explicit FileWatch(std::filesystem::path path) : path_(std::move(path)) {}

    // The file's text, if this is the first look at it or it has been saved since the last.
    std::optional<std::string> poll();

private:
    std::filesystem::path path_;
    std::optional<std::filesystem::file_time_type> last_saved_;
};

}  // namespace lab
