#include "app/native/file_watch.hpp"

#include <fstream>
#include <sstream>

namespace lab {

std::optional<std::string> FileWatch::poll() {
    std::error_code error;
    const auto saved = std::filesystem::last_write_time(path_, error);
    if (error || saved == last_saved_) return {};
    // An editor may empty or remove the file before it writes it again.
    std::ostringstream text;
    if (!(text << std::ifstream(path_, std::ios::binary).rdbuf())) return {};
    last_saved_ = saved;
    return text.str();
}

}  // namespace lab
