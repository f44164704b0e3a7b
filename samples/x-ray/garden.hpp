// A walled garden, and the two robots that walk round it.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Character {
    std::vector<Draw> body;
    Color glow;
};

class Garden {
public:
    Garden();

    const std::vector<Draw>& scenery() const { return scenery_; }
    std::vector<Character> characters(float time) const;
    // The lawn, with the shadows on it.
    std::vector<Draw> ground(const std::vector<Character>& characters) const;
    void set_model(const Mesh& model) { model_ = model; }
    bool has_model() const { return model_.has_value(); }

private:
    std::vector<Draw> body(const mat4& place, const Color& color, float stride) const;

    std::vector<Draw> scenery_, ground_;
    Mesh trunk_, limb_, blob_;
    std::optional<Mesh> model_;
};

}  // namespace lab
