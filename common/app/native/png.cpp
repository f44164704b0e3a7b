#include "app/native/png.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include <stb/stb_image_write.h>

#include "app/native/path.hpp"

namespace lab {
namespace {

namespace fs = std::filesystem;

Problem cannot_write(const std::string& path, std::string_view why) {
    return concat({path, ": cannot write it: ", why, "."});
}

Problem put(const fs::path& file, std::string_view bytes, std::ios::openmode mode, const std::string& path) {
    if (std::ofstream(file, std::ios::binary | mode) << bytes << std::flush) return {};
    return cannot_write(path, std::strerror(errno));
}

// Through a draft beside the file, so that a full disk costs nothing that was there.
Problem save(const std::string& path, std::string_view bytes) {
    std::error_code error;
    fs::path file = path_of(path);
    if (fs::is_other(file, error)) return put(file, bytes, std::ios::trunc, path);  // a pipe, or /dev/null
    if (fs::exists(file, error)) file = fs::canonical(file, error);
    const fs::path draft = fs::path(file) += ".unfinished";
    Problem problem = put(draft, bytes, std::ios::trunc, path);
    if (!problem) {
        if (fs::exists(file, error)) fs::permissions(draft, fs::status(file).permissions(), error);
        fs::rename(draft, file, error);
        if (error) problem = cannot_write(path, error.message());
    }
    fs::remove(draft, error);
    return problem;
}

Problem write(const std::string& path, ivec2 size, int channels, const void* bottom_up_rows) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_flip_vertically_on_write(1);
    if (!stbi_write_png_to_func(append, &png, size.x, size.y, channels, bottom_up_rows, 0)) {
        return concat({path, ": there is not enough memory to encode the picture."});
    }
    return save(path, png);
}

}  // namespace

Problem check_writable(const std::string& path) {
    std::error_code error;
    const fs::path file = path_of(path);
    if (fs::is_other(file, error)) return {};
    const bool existed = fs::exists(fs::symlink_status(file, error));
    Problem problem = put(file, "", std::ios::app, path);
    if (!existed) fs::remove(file, error);
    return problem;
}

Problem write_png(const std::string& path, const Image& picture) {
    std::vector<std::uint8_t> rgb;
    rgb.reserve(3 * picture.pixels.size());
    for (const PackedColor& color : picture.pixels) rgb.insert(rgb.end(), color.begin(), color.begin() + 3);
    return write(path, picture.size, 3, rgb.data());
}

Problem write_png(const std::string& path, const StencilImage& values) {
    return write(path, values.size, 1, values.pixels.data());
}

}  // namespace lab
