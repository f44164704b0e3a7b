// From the files under shaders/ to the text that the driver compiles.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace lab {

struct ShaderFile {
    std::string name;  // its path under shaders/
    std::string text;
};

enum class Api { Es, Core };

// The builds of one program. Each is compiled only if it is needed.
struct Variant {
    bool clipped = false;  // obeys the pass's clip planes; `discard` slows a shader even when it never runs
    bool probe = false;    // paints a given colour, and lets its vertices' positions be read back

    bool operator==(const Variant&) const = default;
};

class ShaderSources {
public:
    ShaderSources(Api api, std::vector<ShaderFile> files) : api_(api), files_(std::move(files)) {}

    // Follows #include "name", and sets the #version for the API.
    Problem assemble(std::string_view name, Variant variant, std::string& source) const;
    // Rewrites the driver's log so that it names files, not their numbers.
    std::string name_files_in(std::string_view log) const;

    std::vector<ShaderFile>& files() { return files_; }

private:
    Problem append(std::string_view name, std::string_view place, std::vector<bool>& seen,
                   std::string& out) const;

    Api api_;
    std::vector<ShaderFile> files_;
};

}  // namespace lab
