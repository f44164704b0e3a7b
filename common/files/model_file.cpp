#include "files/model_soup.hpp"

namespace lab {
namespace {

using namespace std::string_view_literals;

// What people have at hand when they mean to give a model, known by how it starts.
Problem other_format(std::string_view bytes) {
    constexpr std::string_view unpack = "Unpack it, and open the model inside.";
    constexpr std::string_view convert = "Export it as OBJ, glTF or GLB.";
    constexpr std::string_view signatures[][3] = {
        {"PK\x03\x04", "a compressed ZIP archive", unpack},
        {"\x1f\x8b", "compressed with gzip", unpack},
        {"7z\xbc\xaf", "a compressed 7-Zip archive", unpack},
        {"Rar!", "a compressed RAR archive", unpack},
        {"\x28\xb5\x2f\xfd", "compressed with Zstandard, as a .blend file may be", convert},
        {"BLENDER", "a Blender file", convert},
        {"Kaydara FBX", "an FBX file", convert},
        {"; FBX", "an FBX file", convert},
        {"solid", "an STL file", convert},
        {"ply", "a PLY file", convert},
        {"<", "XML or a web page", convert},
        {"version https://git-lfs", "a Git LFS pointer", "Fetch the file itself with git lfs pull."},
        {"\xff\xfe", "UTF-16 text", "Save it as UTF-8."},
        {"\xfe\xff", "UTF-16 text", "Save it as UTF-8."},
    };
    for (const auto& [start, what, advice] : signatures) {
        if (bytes.starts_with(start)) return concat({"It is ", what, ". ", advice});
    }
    if (bytes.substr(0, 4096).find('\0') == std::string_view::npos) return {};
    return "It is not an OBJ, glTF or GLB file.";
}

}  // namespace

std::string model::too_many_triangles() {
    return "It has more than 2 million triangles. Simplify it first, as with Blender's Decimate modifier.";
}

Problem check_model_size(std::uint64_t bytes) {
    if (bytes <= most_model_bytes) return {};
    return "It is larger than 512 MB. Export it again with fewer triangles, or without its textures.";
}

Problem read_model(const ModelFile& file, MeshData& mesh) {
    ModelFile plain = file;
    if (plain.bytes.starts_with("\xef\xbb\xbf")) plain.bytes.remove_prefix(3);
    const std::size_t first = plain.bytes.find_first_not_of(" \t\r\n"sv);
    if (first == std::string_view::npos) return "It is empty.";
    if (Problem problem = check_model_size(plain.bytes.size())) return problem;

    const bool gltf = plain.bytes.starts_with("glTF") || plain.bytes[first] == '{';
    if (Problem problem = gltf ? Problem{} : other_format(plain.bytes)) return problem;
    model::Soup soup;
    if (Problem problem = gltf ? model::read_gltf(plain, soup) : model::read_obj(plain, soup)) return problem;
    return model::finish(std::move(soup), file.progress, mesh);
}

}  // namespace lab
