// Follows #if, #else and #endif, to tell live lines from dead ones.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dialects/reader/scanner.hpp"

namespace lab::dialects {

class Conditionals {
public:
    void follow(const Token& condition);
    void define(std::string_view name, std::string_view value) { defined_[name] = value; }
    bool live() const { return open_.empty() || open_.back().live; }

    // The condition around this point that the text does not settle. Each is given once.
    std::optional<Token> take_doubt();

private:
    struct Branch {
        bool live;
        bool spent;  // no later branch can be live
        std::optional<Token> doubt;
    };
    std::optional<bool> holds(std::string_view directive, std::string_view condition) const;

    std::vector<Branch> open_;
    std::map<std::string_view, std::string_view> defined_;
};

}  // namespace lab::dialects
