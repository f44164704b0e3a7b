#include "render/shader_source.hpp"

#include <algorithm>
#include <cstdlib>

namespace lab {
namespace {

// Some drivers print source string 0 in every message, so the file's number travels in the line number.
constexpr std::size_t lines_per_file = 10000;

std::string line_directive(std::size_t file, std::size_t line) {
    return concat({"#line ", std::to_string((file + 1) * lines_per_file + line), "\n"});
}

}  // namespace

Problem ShaderSources::append(std::string_view name, std::string_view place, std::vector<bool>& seen,
                              std::string& out) const {
    std::size_t file = 0;
    while (file < files_.size() && files_[file].name != name) ++file;
    if (file == files_.size()) return concat({place, "there is no shaders/", name});
    if (seen[file]) return {};
    seen[file] = true;

    std::string_view text = files_[file].text;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::size_t number = 0;
    out += line_directive(file, 1);
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const auto quoted = split(line, '"');
        if (line.starts_with("#include") && quoted.size() >= 3) {
            const std::string here = concat({"shaders/", name, ":", std::to_string(number), ": "});
            if (Problem problem = append(quoted[1], here, seen, out)) return problem;
            out += line_directive(file, number + 1);
        } else {
            // Older drivers refuse letters outside ASCII even in a comment.
            if (!line.starts_with("#version")) out += line.substr(0, line.find("//"));
            out += '\n';
        }
    }
    return {};
}

Problem ShaderSources::assemble(std::string_view name, Variant variant, std::string& source) const {
    const bool wrapped = name.ends_with(".frag") && variant != Variant{};
    source = concat({api_ == Api::Es ? "#version 300 es\n" : "#version 330 core\n",
                     variant.clipped ? "#define CLIPPED\n" : "", variant.probe ? "#define PROBE\n" : "",
                     wrapped ? "#define main own_main\n" : ""});
    std::vector<bool> seen(files_.size());
    if (Problem problem = append(name, "", seen, source)) return problem;
    return wrapped ? append("variants.glsl", "", seen, source) : Problem{};
}

std::string ShaderSources::name_files_in(std::string_view log) const {
    std::string named;
    for (std::string_view line : split(trim(log), '\n')) {
        // Mesa writes "0:LINE(COLUMN):", ANGLE and Apple "ERROR: 0:LINE:", NVIDIA "0(LINE) :".
        const std::size_t at = std::min(line.find("0:"), line.find("0("));
        const std::size_t code = at == line.npos ? 0 : std::strtoul(line.data() + at + 2, nullptr, 10);
        const std::size_t file = code / lines_per_file - 1;
        if (file < files_.size()) {
            named += concat({"shaders/", files_[file].name, ":", std::to_string(code % lines_per_file)});
            line.remove_prefix(std::min(line.find(':', at + 2), line.size()));
        }
        named += concat({line, "\n"});
    }
    return std::string(trim(named));
}

}  // namespace lab
