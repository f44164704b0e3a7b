#include "output.hpp"

#include "dialects/api.hpp"
#include "stencil/json.hpp"
#include "stencil/words.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

// The rest of a state, as far as the code speaks of it.
std::string companions_in_words(const Step& step) {
    const State& state = step.state;
    std::string text;
    if (step.parts & part::depth) {
        text += !state.depth.test
                    ? " The depth test is off."
                    : concat({" The depth test is ", name(state.depth.compare), ", and depth is ",
                              state.depth.write ? "written." : "not written."});
    }
    if ((step.parts & part::cull) && state.cull != Cull::None && state.cull != Cull::Both) {
        text += concat({" ", pascal_case(name(state.cull)), " faces are culled."});
    }
    if (state.blend.enabled) text += concat({" Blending: ", name(state.blend), "."});
    if (step.queue) text += concat({" Queue: ", queue_name(*step.queue), "."});
    return text;
}

}  // namespace

std::string reading_in_words(const Reading& reading) {
    std::string text = concat({"Read as ", api(reading.dialect.value_or(Dialect::Gl)).title, ".\n"});
    int states = 0;
    for (const Step& step : reading.steps) {
        text +=
            concat({"\n", step.clear ? "Clear" : "State " + std::to_string(++states),
                    step.name.empty() ? "" : ", ", step.name, " (line ", std::to_string(step.line), ")\n  "});
        if (step.clear) {
            text += in_words(*step.clear) + "\n";
            continue;
        }
        // Where the code is silent on depth and culling, any operation may fire on either face.
        State state = step.state;
        if (!(step.parts & part::depth)) state.depth = {};
        if (!(step.parts & part::cull)) state.cull = Cull::None;
        if (state.cull != Cull::Both && state.stencil.front != state.stencil.back) state.cull = Cull::None;
        text += in_words(state) + "\n";
        if (const std::string rest = companions_in_words(step); !rest.empty()) text += " " + rest + "\n";
    }
    return text;
}

std::string reading_as_json(const Reading& reading) {
    using Json = nlohmann::ordered_json;
    Json json{{"dialect", name(reading.dialect.value_or(Dialect::Gl))},
              {"states", Json::array()},
              {"notes", Json::array()}};
    for (const Step& step : reading.steps) {
        if (!step.clear) json["states"].push_back(stencil_json(step.state.stencil));
    }
    for (const Message& note : reading.notes) json["notes"].push_back(to_string(note));
    // A note quotes the code, which may not be valid UTF-8.
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace lab::dialects
