#include "app/native/file_watch.hpp"

#include <fstream>

namespace lab {

std::optional<std::string> read_text(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes = std::size_t{8} << 20;
    std::ifstream file(path, std::ios::binary);
    if (!file) return {};
    std::string text;
    for (char block[1 << 16]; file && text.size() < most_bytes;)
        text.append(block, static_cast<std::size_t>(file.read(block, sizeof block).gcount()));
    if (file.bad()) return {};
    return text;
}

std::optional<std::string> FileWatch::poll() {
    std::error_code error;
    const auto saved = std::filesystem::last_write_time(path_, error);
    if (error || saved == last_saved_ || !std::filesystem::is_regular_file(path_, error)) return {};
    // An editor may empty or remove the file before it writes it again.
    std::optional<std::string> text = read_text(path_);
    if (!text || text->empty()) return {};
    last_saved_ = saved;
    return text;
}

}  // namespace lab
