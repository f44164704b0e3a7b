#include "app/native/png.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include <stb/stb_image_write.h>

namespace lab {
namespace {

// The file is opened only once the picture is encoded, so a failure before then leaves an old one whole.
Problem write(const std::string& path, ivec2 size, int channels, const void* bottom_up_rows) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_flip_vertically_on_write(1);
    if (!stbi_write_png_to_func(append, &png, size.x, size.y, channels, bottom_up_rows, 0)) {
        return concat({path, ": there is not enough memory to encode the picture."});
    }
    std::ofstream file(path, std::ios::binary);
    if (!(file << png << std::flush)) return concat({path, ": cannot write it: ", std::strerror(errno), "."});
    return {};
}

}  // namespace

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
