// The model reader, for web/scripts/model-worker.ts. It reads one model, and the worker then ends.
#include <emscripten/emscripten.h>

#include "files/model_file.hpp"

// clang-format off
// The size of the file at `path` from the model, or of the model itself if that is empty. -1 if there is none.
EM_JS(double, size_of_file, (const char* path), { return Module.sizeOf(UTF8ToString(path)); })
EM_JS(void, copy_file, (const char* path, char* to), { HEAPU8.set(Module.bytesOf(UTF8ToString(path)), to); })
EM_JS(void, tell_progress, (float share), { Module.onProgress(share); })
EM_JS(void, tell_problem, (const char* text), { Module.onProblem(UTF8ToString(text)); })
EM_JS(void, tell_mesh, (const void* vertices, int vertex_bytes, const void* indices, int index_bytes), {
    Module.onMesh(HEAPU8.slice(vertices, vertices + vertex_bytes), HEAPU8.slice(indices, indices + index_bytes));
})
// clang-format on

namespace lab {
namespace {

std::optional<std::string> read_file(const std::string& path) {
    const double size = size_of_file(path.c_str());
    if (size < 0 || size > most_model_bytes) return {};
    std::string bytes(static_cast<std::size_t>(size), '\0');
    copy_file(path.c_str(), bytes.data());
    return bytes;
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void lab_read_model() {
    MeshData mesh;
    Problem problem = check_model_size(static_cast<std::uint64_t>(size_of_file("")));
    if (!problem) problem = read_model({read_file("").value_or(""), read_file, tell_progress}, mesh);
    if (problem) return tell_problem(problem->c_str());
    tell_mesh(mesh.vertices.data(), static_cast<int>(mesh.vertices.size() * sizeof(Vertex)),
              mesh.indices.data(), static_cast<int>(mesh.indices.size() * sizeof(std::uint32_t)));
}

}  // namespace lab
