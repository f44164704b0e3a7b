#include "dialects/api.hpp"
#include "output.hpp"
#include "stencil/json.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

using Json = nlohmann::ordered_json;

Json words_json(const Api& api, Kind kind, Words ours) {
    Json json = Json::object();
    const Vocabulary* vocabulary = api.vocabulary(kind);
    for (std::size_t i = 0; vocabulary && i < std::min(ours.size(), vocabulary->words.size()); ++i) {
        const std::string spelling = api.spell(kind, static_cast<int>(i));
        if (spelling.empty()) continue;
        json[std::string(ours[i])] = {
            {"name", spelling},
            {"number", vocabulary->has_numbers() ? Json(vocabulary->words[i].number) : Json()}};
    }
    return json;
}

// For each of our fields, the keys and the arguments of calls that set it.
Json fields_json(const Api& api) {
    Json json = Json::object();
    const auto add = [&](Field field, const std::string& text) {
        if (field == Field::None || field == Field::Face) return;
        Json& list = json[std::string(name(field))];
        if (std::find(list.begin(), list.end(), text) == list.end()) list.push_back(text);
    };
    for (const Key& key : api.keys) {
        if (key.role != Role::Value) continue;
        add(key.faces == Faces::Back ? back_of(key.field) : key.field,
            concat({api.key_prefix, first_of(key.names)}));
    }
    for (const Call& call : api.calls) {
        std::string name(first_of(call.names));
        if (name.find('.') != name.npos) continue;
        if (name.ends_with('*')) name.pop_back();
        if (api.dialect == Dialect::WebGl) name = "gl." + lowercase(name.substr(0, 1)) + name.substr(1);
        name.insert(0, api.dialect == Dialect::Gl ? "gl" : api.dialect == Dialect::Vulkan ? "vk" : "");
        if (call.action == Action::Enable) {
            for (std::size_t i = 0; i < capabilities.size(); ++i) {
                add(capabilities[i],
                    concat({name, "(", api.spell(Kind::Capability, static_cast<int>(i)), ")"}));
            }
        }
        const std::size_t first = api.dialect == Dialect::Vulkan ? 2 : 1;  // after the command buffer
        for (std::size_t i = 0; i < call.fields.size(); ++i) {
            add(call.fields[i],
                call.fields.size() == 1 ? name : concat({name, ", argument ", std::to_string(first + i)}));
        }
    }
    return json;
}

Json defaults_json(const Api& api) {
    if (api.dialect == Dialect::Vulkan) return {};
    const State& state = api.defaults;
    return {{"stencil", stencil_json(state.stencil)},
            {"depth_test", state.depth.test},
            {"depth_compare", name(state.depth.compare)},
            {"depth_write", state.depth.write},
            {"cull", name(state.cull)},
            {"front_face", name(api.usual_front)}};
}

}  // namespace

std::string reference_as_json() {
    constexpr Names<3> sides{"nothing", "comparison and operations", "everything"};
    constexpr Names<11> factors{"zero",
                                "one",
                                "src_color",
                                "one_minus_src_color",
                                "src_alpha",
                                "one_minus_src_alpha",
                                "dst_alpha",
                                "one_minus_dst_alpha",
                                "dst_color",
                                "one_minus_dst_color",
                                "src_alpha_saturate"};
    constexpr Names<5> equations{"add", "subtract", "reverse_subtract", "min", "max"};
    constexpr Names<4> channels{"red", "green", "blue", "alpha"};
    Json json = Json::array();
    for (std::size_t i = 0; i < dialect_names.size(); ++i) {
        const Api& table = api(static_cast<Dialect>(i));
        json.push_back({{"dialect", dialect_names[i]},
                        {"title", table.title},
                        {"compare", words_json(table, Kind::Compare, compare_names)},
                        {"operation", words_json(table, Kind::Op, op_names)},
                        {"depth_compare", words_json(table, Kind::DepthCompare, compare_names)},
                        {"cull", words_json(table, Kind::Cull, cull_names)},
                        {"channel", words_json(table, Kind::Channels, channels)},
                        {"factor", words_json(table, Kind::Factor, factors)},
                        {"equation", words_json(table, Kind::Equation, equations)},
                        {"fields", fields_json(table)},
                        {"defaults", defaults_json(table)},
                        {"faces_may_differ_in", sides[static_cast<std::size_t>(table.sides)]},
                        {"large_reference", table.clamps_ref ? "clamped" : "low bits"},
                        {"needs",
                         {{"buffer", table.needs_buffer},
                          {"reference", table.needs_ref},
                          {"winding", table.needs_winding}}}});
    }
    return json.dump(2) + "\n";
}

}  // namespace lab::dialects
