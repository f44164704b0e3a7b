// The numbers behind a glTF accessor. tinygltf leaves this, and all of its checking, to its user.
#pragma once

#include <tiny_gltf.h>

#include "text/text.hpp"

namespace lab::model {

template <typename Item>
const Item* find(const std::vector<Item>& items, int index) {
    return index >= 0 && static_cast<std::size_t>(index) < items.size() ? &items[index] : nullptr;
}

// Whether packed, interleaved, quantised or sparse. `type` is a TINYGLTF_TYPE_, and `values` gets all the
// components of each element in turn.
Problem read_accessor(const tinygltf::Model& gltf, int index, int type, std::vector<double>& values);

}  // namespace lab::model
