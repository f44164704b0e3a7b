// Takes values out of one TOML table, and keeps the first thing that is wrong with any of them.
#pragma once

#include <map>

// Some of toml++'s assertions are about the input, which it goes on to refuse properly. They must neither
// abort, as in a debug build, nor become the optimiser's assumptions, as in any other.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include "dialects/read.hpp"
#include "geometry/math.hpp"
#include "text/text.hpp"

namespace lab {

// Each `read` leaves its value alone if the key is missing.
class SceneTable {
public:
    // `outer_keys` belong at the top of the file, and get a message of their own here.
    SceneTable(const toml::table& table, Words keys, Problem& problem, Words outer_keys = {})
        : problem_(problem) {
        for (const auto& [key, node] : table) {
            int index = 0;
            const Problem unknown = read_word("key", key.str(), keys, index);
            if (!unknown) {
                if (!nodes_.emplace(keys[index], &node).second)
                    fail(key.source(), concat({keys[index], " is given twice."}));
            } else if (!read_word("", key.str(), outer_keys, index)) {
                fail(key.source(),
                     concat({key.str(), " is the whole scene's. Move it above the first [table]."}));
            } else {
                fail(key.source(), unknown);
            }
        }
    }

    const toml::node* find(std::string_view key) const {
        const auto found = nodes_.find(key);
        return found == nodes_.end() || problem_ ? nullptr : found->second;
    }

    void fail(const toml::source_region& place, const Problem& text) {
        if (problem_ || !text) return;
        problem_ = to_string(dialects::Message{*text, static_cast<int>(place.begin.line),
                                               static_cast<int>(place.begin.column)});
    }

    void fail(std::string_view key, const Problem& text) {
        if (const toml::node* node = find(key)) fail(node->source(), text);
    }

    bool read(std::string_view key, std::string& value) {
        const toml::node* node = expect(key, toml::node_type::string, "text in quotes");
        if (node) value = node->ref<std::string>();
        return node != nullptr;
    }

    void read(std::string_view key, bool& value) {
        if (const toml::node* node = expect(key, toml::node_type::boolean, "true or false, without quotes"))
            value = node->ref<bool>();
    }

    void read(std::string_view key, int min, int max, int& value) {
        if (const toml::node* node = find(key))
            fail(key, read_integer(key, format_number(number(key, *node)), min, max, value));
    }

    void read(std::string_view key, double min, double max, float& value) {
        if (const toml::node* node = find(key)) value = number_in(key, *node, min, max);
    }

    void read(std::string_view key, vec3& value) {
        if (const toml::node* node = find(key)) value = point(key, *node);
    }

    vec3 point(std::string_view key, const toml::node& node) {
        const toml::array* numbers = node.as_array();
        vec3 value{};
        if (!numbers || numbers->size() != 3)
            fail(node.source(), concat({key, ": write three numbers, [x, y, z]."}));
        for (int axis = 0; numbers && axis < 3 && !problem_; ++axis)
            value[axis] = number_in(key, (*numbers)[axis], -largest, largest);
        return value;
    }

    static constexpr double largest = 1e6;

private:
    const toml::node* expect(std::string_view key, toml::node_type type, std::string_view what) {
        const toml::node* node = find(key);
        if (node && node->type() != type) fail(key, concat({key, ": write ", what, "."}));
        return find(key);
    }

    double number(std::string_view key, const toml::node& node) {
        if (!node.is_number()) fail(node.source(), concat({key, ": write a number, without quotes."}));
        return node.is_integer() ? static_cast<double>(node.ref<std::int64_t>()) : node.value_or(0.0);
    }

    float number_in(std::string_view key, const toml::node& node, double min, double max) {
        double value = number(key, node);
        if (value >= min && value <= max) return static_cast<float>(value);
        fail(node.source(), read_number(key, format_number(value), min, max, value));
        return 0;
    }

    std::map<std::string_view, const toml::node*> nodes_;
    Problem& problem_;
};

}  // namespace lab
