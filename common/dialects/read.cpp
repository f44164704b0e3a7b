#include "dialects/read.hpp"

#include <algorithm>

#include "dialects/reader/detect.hpp"
#include "dialects/reader/paste.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

template <typename Test>
bool any_token(const Tokens& tokens, Test test) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (test(i)) return true;
    }
    return false;
}

bool read_dialect(Paste& paste) {
    if (is_state_machine(paste.api.dialect)) return read_calls(paste);
    const Tokens& tokens = paste.tokens;
    const bool shaderlab = paste.api.dialect == Dialect::Unity && !any_token(tokens, [&](std::size_t i) {
                               return tokens.is_any(i, "StencilState RenderStateBlock stencilState");
                           });
    const bool found = shaderlab ? read_shaderlab(paste) : read_objects(paste);
    if (!paste.reading.steps.empty()) paste.reading.end.state = paste.reading.steps.back().state;
    return found;
}

Message nothing_found(std::string_view code, const Tokens& tokens, std::optional<Dialect> dialect) {
    const auto live = [&](std::size_t i) { return tokens.is_name(i) && mentions(tokens[i].text, "stencil"); };
    const bool hidden = mentions(code, "stencil") && !any_token(tokens, live);
    return {concat({"There is no ", dialect ? api(*dialect).title : "", dialect ? " " : "",
                    "stencil code here that sets a state.",
                    hidden ? " The stencil is mentioned only in comments, strings or dead code." : ""})};
}

}  // namespace

std::string to_string(const Message& message) {
    if (message.line == 0) return message.text;
    return concat({"line ", std::to_string(message.line), ", column ", std::to_string(message.column), ": ",
                   message.text});
}

Reading read(std::string_view code, const ReadOptions& options) {
    Reading reading{.dialect = options.dialect, .end = options.start.value_or(Machine{})};
    const auto refuse = [&](Message message) {
        reading.steps.clear();
        reading.error = std::move(message);
        return reading;
    };
    if (code.size() > most_bytes) return refuse({"The code is longer than 4 MB, which is the limit."});
    if (code.find('\0') != code.npos)
        return refuse({"This is not UTF-8 text. If it is UTF-16, save it as UTF-8."});

    const Tokens tokens(code);
    if (tokens.error) return refuse(*tokens.error);
    if (!reading.dialect) reading.dialect = detect(tokens);
    if (!reading.dialect && options.literal && tokens.size() == 0) reading.dialect = Dialect::Gl;
    if (!reading.dialect) {
        return refuse(options.literal
                          ? Message{"This is not code in any of the dialects: " + join(dialect_names) + "."}
                          : nothing_found(code, tokens, {}));
    }

    reading.notes = tokens.notes;
    Paste paste(tokens, api(*reading.dialect), options, reading);
    const bool has_stencil_code = read_dialect(paste);
    if (reading.error) return refuse(*reading.error);
    if (!has_stencil_code && !options.literal) return refuse(nothing_found(code, tokens, reading.dialect));
    std::stable_sort(reading.notes.begin(), reading.notes.end(),
                     [](const Message& a, const Message& b) { return a.line < b.line; });
    return reading;
}

}  // namespace lab::dialects
