// What the calls of GL, WebGL and Direct3D 9 do to their state machine.
#pragma once

#include "dialects/reader/paste.hpp"

namespace lab::dialects {

class StateMachine {
public:
    explicit StateMachine(Paste& paste);

    // If the name at `token` starts one of the API's calls or assignments, does it and returns true.
    bool perform(std::size_t token);

    // A draw that is known only by its name counts if the state has changed since the last one.
    void presume_draw(std::size_t token);
    void draw(std::size_t token);

    // Adds the state at the end if nothing was drawn. Returns whether there was any stencil code.
    bool finish();

private:
    struct Site {
        std::size_t token;
        std::vector<Range> arguments;
        bool surely_api;  // list.clear() and controls.enable(x) share names with the API
    };

    bool has_arguments(const Site& site, std::size_t count);
    void write(std::size_t token, Field field, int value, Faces faces = Faces::Both);
    void set(const Site& site, const Call& call);
    void enable(const Site& site, bool on);
    void set_key(const Site& site);
    bool assign_key(std::size_t token);
    void check_spelling(std::size_t token, std::string_view name);

    void clear(const Site& site);
    void clear_buffer(const Site& site);
    void clear_at_once(const Site& site);
    void set_clear_value(const Site& site, Parts part);
    void read_clear_value(Range range, float& value);
    void read_clear_values(const std::vector<Range>& ranges, std::array<float, 4>& values);
    void add_clear(std::size_t token, int buffers, const Machine& values);

    Paste& paste_;
    const Tokens& tokens_;
    Machine machine_;
    Settings settings_;
    Settings since_draw_;
    std::optional<std::size_t> first_stencil_step_;
    std::size_t last_write_ = 0;
    std::optional<std::size_t> overwritten_;  // a stencil setting replaced before any draw used it
    bool drew_ = false;
    bool drew_for_sure_ = false;
};

}  // namespace lab::dialects
