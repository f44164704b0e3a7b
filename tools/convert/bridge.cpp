// The converter as a WebAssembly module of its own, which a page loads on first use. It answers in JSON.
#include <emscripten/emscripten.h>

#include <nlohmann/json.hpp>

#include "dialects/api.hpp"
#include "dialects/flat.hpp"
#include "dialects/print.hpp"
#include "output.hpp"

namespace lab::dialects {
namespace {

using Json = nlohmann::ordered_json;

// Good until the next answer.
const char* answer(const Json& json) {
    static std::string kept;
    kept = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    return kept.c_str();
}

std::optional<Dialect> dialect_named(std::string_view name) {
    Dialect dialect{};
    return read_enum("", name, dialect_names, dialect) ? std::nullopt : std::optional(dialect);
}

Json printed_json(std::span<const Step> steps, std::string_view to) {
    const Printed printed = print(steps, dialect_named(to).value_or(Dialect::Gl));
    return {{"code", printed.code}, {"warnings", printed.warnings}, {"refusal", printed.error.value_or("")}};
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT const char* lab_dialects() {
    Json json;
    for (std::size_t i = 0; i < dialect_names.size(); ++i)
        json.push_back({{"name", dialect_names[i]}, {"title", api(static_cast<Dialect>(i)).title}});
    return answer(json);
}

// An empty `from` is recognised from the code.
EXPORT const char* lab_convert(const char* code, const char* from, const char* to) {
    const Reading reading = read(code, {.dialect = dialect_named(from)});
    if (reading.error) return answer({{"error", to_string(*reading.error)}});
    Json json = printed_json(reading.steps, to);
    json["words"] = reading_in_words(reading);
    json["notes"] = Json::array();
    for (const Message& note : reading.notes) json["notes"].push_back(to_string(note));
    return answer(json);
}

// `steps` come from a sample's lab_steps.
EXPORT const char* lab_print(const char* steps, const char* to) {
    return answer(printed_json(unflatten(steps), to));
}

}  // namespace lab::dialects
