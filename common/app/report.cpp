#include "app/report.hpp"

#include "stencil/json.hpp"
#include "stencil/words.hpp"

namespace lab::report {
namespace {

using Json = nlohmann::ordered_json;

// A name from a user's file need not be valid UTF-8.
std::string text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string css(const Color& color) {
    const PackedColor bytes = pack(color);
    std::string hex = "#";
    for (int i = 0; i < 3; ++i) hex += lowercase(hex_byte(bytes[i]).substr(2));
    return hex;
}

Json pair(ivec2 value) {
    Json json;
    json.push_back(value.x);
    json.push_back(value.y);
    return json;
}

Json to_json(const Parameter& parameter) {
    const auto number = [&](double value) {
        return value == static_cast<int>(value) ? Json(static_cast<int>(value)) : Json(value);
    };
    const auto value = [&](double held) {
        return parameter.choices.empty() ? number(held) : Json(parameter.text_of(held));
    };
    Json json;
    json["name"] = parameter.name;
    json["label"] = parameter.label;
    json["default"] = value(parameter.range.initial);
    json["value"] = value(parameter.value());
    for (const std::string_view choice : parameter.choices) json["choices"].push_back(choice);
    if (parameter.choices.empty()) {
        json["min"] = number(parameter.range.min);
        json["max"] = number(parameter.range.max);
        json["whole"] = parameter.range.whole;
    }
    json["shown"] = parameter.shown();
    json["tucked"] = parameter.placement.tucked;
    return json;
}

Json to_json(const Pass& pass) {
    const State& state = pass.state;
    Json json;
    json["pass"] = pass.number;
    json["key"] = pass.key;
    json["parent"] = pass.parent;
    json["name"] = pass.name;
    json["words"] = in_words(pass);
    json["stencil"] = stencil_json(state.stencil);
    json["ref_as_written"] = state.stencil.front.ref;
    json["depth_test"] = state.depth.test;
    json["depth_compare"] = name(state.depth.compare);
    json["depth_write"] = state.depth.write;
    json["color_write"] = state.color_write.visible();
    json["cull"] = name(state.cull);
    json["front_face"] = name(state.front_face);
    json["blend"] = name(state.blend);
    json["clear_value"] = nullptr;
    for (const Clear& clear : pass.clears) {
        if (!clear.stencil) continue;
        json["clear_value"] = *clear.stencil & 0xFF;
        json["clear_write_mask"] = clear.stencil_write_mask;
    }
    json["skip"] = pass.skip;
    json["target"] = pass.target;
    json["draws"] = pass.draws.size();
    return json;
}

}  // namespace

std::string in_words(const Pass& pass) {
    if (pass.skip) return "Switched off.";
    if (pass.clears.empty() && pass.draws.empty() && !pass.state.stencil.enabled) return "Draws nothing.";
    std::string words;
    for (const Clear& clear : pass.clears) words += lab::in_words(clear) + " ";
    if (!pass.draws.empty() || words.empty()) words += lab::in_words(pass.state);
    return std::string(trim(words));
}

std::string describe(Figure& figure, std::string_view name, Api api, int indent) {
    Json json;
    json["name"] = name;
    json["context"] = api == Api::Es ? "es" : "core";
    if (const Document* document = figure.sample().document()) {
        json["title"] = document->title;
        json["notes"] = Json::array();
        for (const std::string& note : document->notes) json["notes"].push_back(note);
    }
    json["parameters"] = Json::array();
    for (const Parameter* parameter : figure.sample().parameters())
        json["parameters"].push_back(to_json(*parameter));
    const Frame& frame = figure.frame();
    for (std::size_t i = 0; i < frame.passes.size(); ++i) {
        Json& entry = json["passes"].emplace_back(to_json(frame.passes[i]));
        for (const int direction : {-1, 1}) {
            const std::optional<Edit> move = move_among_siblings(frame, i, direction);
            if (move) entry[direction < 0 ? "move_earlier" : "move_later"] = move->text();
        }
    }
    json["groups"] = Json::array();
    for (const Group& group : frame.groups) {
        Json& entry = json["groups"].emplace_back();
        entry["key"] = group.key;
        entry["parent"] = group.parent;
        entry["name"] = group.name;
    }
    return text(json, indent);
}

std::string history(const History& history, int indent) {
    Json json;
    json["stencil"] = history.stencil;
    json["events"] = Json::array();
    for (const Event& event : history.events) {
        Json& entry = json["events"].emplace_back();
        entry["pass"] = event.pass->number;
        entry["key"] = event.pass->key;
        entry["name"] = event.pass->name;
        entry["result"] = event.result();
        entry["face"] = name(event.side);
        entry["before"] = event.before;
        entry["after"] = event.after;
        entry["text"] = event.text();
    }
    return text(json, indent);
}

std::string findings(const std::vector<Finding>& findings, int indent) {
    Json json;
    json["findings"] = Json::array();
    for (const Finding& finding : findings) {
        Json& entry = json["findings"].emplace_back();
        entry["id"] = finding.id();
        entry["pass"] = finding.pass;
        entry["key"] = finding.key;
        entry["text"] = finding.text;
        entry["fix"] = finding.fix;
        entry["edits"] = Json::array();
        for (const Edit& edit : finding.edits) entry["edits"].push_back(edit.text());
    }
    return text(json, indent);
}

std::string legend(Stage& stage) {
    Json json = Json::array();
    for (const LegendEntry& meaning : stage.legend()) {
        Json& entry = json.emplace_back();
        entry["label"] = meaning.label;
        entry["color"] = css(meaning.color);
        if (meaning.pixels) entry["pixels"] = *meaning.pixels;
    }
    return text(json);
}

std::string magnified(Stage& stage, ivec2 pixel) {
    Rect box;
    const StencilImage values = stage.stencil_around(pixel, 3, box);
    Json json;
    json["pixel"] = pair(pixel);
    json["corner"] = pair({box.x, box.y});
    json["rows"] = Json::array();
    for (int y = box.height - 1; y >= 0; --y) {
        Json& row = json["rows"].emplace_back();
        for (int x = 0; x < box.width; ++x) {
            Json& cell = row.emplace_back();
            cell["value"] = values.at(x, y);
            cell["color"] = css(value_color(values.at(x, y)));
        }
    }
    return text(json);
}

std::string status(const Figure& figure) {
    Json json;
    json["size"] = pair(figure.moment().size);
    json["time"] = figure.time();
    json["paused"] = figure.paused();
    json["step"] = figure.step();
    json["view"] = view_names[static_cast<std::size_t>(figure.view().kind)];
    json["bit"] = figure.view().bit ? Json(*figure.view().bit) : Json();
    json["ghost"] = figure.view().ghost;
    json["pixel"] = figure.pixel() ? pair(*figure.pixel()) : Json();
    json["address"] = Json::array();
    for (const Option& option : figure.address()) {
        Json& entry = json["address"].emplace_back();
        entry.push_back(option.name);
        entry.push_back(option.value);
    }
    return text(json);
}

}  // namespace lab::report
