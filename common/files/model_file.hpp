// Reads the geometry of an OBJ, glTF or GLB file. It touches no disk, so the browser runs it too.
#pragma once

#include <functional>

#include "geometry/mesh.hpp"
#include "text/text.hpp"

namespace lab {

inline constexpr std::size_t most_model_triangles = 2'000'000;
inline constexpr std::size_t most_model_bytes = std::size_t{512} << 20;

struct ModelFile {
    std::string_view bytes;  // they say which format it is; the name does not
    // The bytes of a file that a glTF names, by its path from the glTF's folder.
    std::function<std::optional<std::string>(const std::string& path)> read_beside{};
    // Called now and then with the share that is done, from 0 to 1.
    std::function<void(float)> progress = [](float) {};
};

// Refuses a file that is too large to be worth reading into memory.
Problem check_model_size(std::uint64_t bytes);

// The mesh is as Sample::set_model wants it. It is left alone if there is a problem.
Problem read_model(const ModelFile& file, MeshData& mesh);

}  // namespace lab
