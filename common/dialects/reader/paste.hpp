// One reading in progress: the text's tokens and outline, the API's table, and what has been found.
#pragma once

#include <set>

#include "dialects/api.hpp"
#include "dialects/reader/outline.hpp"

namespace lab::dialects {

// A message before its line and column are worked out.
struct Remark {
    std::size_t token;
    std::string text;
};

// A call of one of the text's own functions, which is being followed.
struct Invocation {
    const Function* function;
    std::vector<Range> arguments;
};

class Paste {
public:
    Paste(const Tokens& text, const Api& table, const ReadOptions& how, Reading& result);

    const Tokens& tokens;
    const Outline outline;
    const Api& api;
    const ReadOptions& options;
    Reading& reading;
    std::vector<Invocation> invocations;

    bool failed() const { return reading.error.has_value(); }
    void fail(const Remark& remark);  // the first failure is the one reported
    void note(const Remark& remark);  // once for each text
    void note(std::string text);

    // Counts work, and fails once it is out of proportion to the text, as with macros that double at each
    // level.
    bool spend(std::size_t token);

    void add_step(std::size_t token, Step step);
    // The draw that complete `settings` make, with the API's habits applied.
    void add_draw(std::size_t token, Settings settings, Step step);

private:
    bool is_new(const std::string& note);

    std::set<std::string> noted_;
    std::size_t budget_;
};

// Whether a value that is not known stops the reading. Otherwise the field is left alone, with a note.
bool is_essential(const Paste& paste, Field field);

// Calls such as drawFloor() or model.Render(), whose insides the text does not show.
bool sounds_like_draw(std::string_view name);

// The three readers. Each adds steps to the paste's reading, and tells whether it met stencil code.
bool read_calls(Paste& paste);
bool read_objects(Paste& paste);
bool read_shaderlab(Paste& paste);

}  // namespace lab::dialects
