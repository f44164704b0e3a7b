#include "files/model_accessor.hpp"

#include <algorithm>
#include <cstring>

#include "files/model_soup.hpp"

namespace lab::model {
namespace {

struct Layout {
    int view;
    std::uint64_t offset;
    std::size_t count, components;
    int component_type;
    bool normalized = false;
};

template <typename Component>
Problem copy(const tinygltf::Model& gltf, const Layout& layout, double* values) {
    const tinygltf::BufferView* view = find(gltf.bufferViews, layout.view);
    const tinygltf::Buffer* buffer = view ? find(gltf.buffers, view->buffer) : nullptr;
    if (!buffer) return "names a buffer that the file does not have.";
    if (layout.count == 0) return {};

    const std::uint64_t size = layout.components * sizeof(Component);
    const std::uint64_t stride = view->byteStride != 0 ? view->byteStride : size;
    const std::uint64_t room = buffer->data.size();
    if (view->byteOffset > room || view->byteLength > room - view->byteOffset ||
        layout.offset > view->byteLength ||
        (layout.count - 1) * stride + size > view->byteLength - layout.offset) {
        return "reaches past the end of its buffer.";
    }
    const bool scaled = layout.normalized && std::is_integral_v<Component>;
    for (std::size_t i = 0; i < layout.count; ++i) {
        const unsigned char* element = buffer->data.data() + view->byteOffset + layout.offset + i * stride;
        for (std::size_t k = 0; k < layout.components; ++k) {
            Component component;
            std::memcpy(&component, element + k * sizeof component, sizeof component);
            const double value = component;
            *values++ = scaled ? std::max(value / std::numeric_limits<Component>::max(), -1.0) : value;
        }
    }
    return {};
}

Problem read(const tinygltf::Model& gltf, const Layout& layout, std::vector<double>& values) {
    values.assign(layout.count * layout.components, 0);
    switch (layout.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return copy<std::int8_t>(gltf, layout, values.data());
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return copy<std::uint8_t>(gltf, layout, values.data());
        case TINYGLTF_COMPONENT_TYPE_SHORT: return copy<std::int16_t>(gltf, layout, values.data());
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return copy<std::uint16_t>(gltf, layout, values.data());
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return copy<std::uint32_t>(gltf, layout, values.data());
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return copy<float>(gltf, layout, values.data());
        default: return "has a kind of number that glTF does not allow.";
    }
}

// A sparse accessor replaces some of the elements.
Problem patch(const tinygltf::Model& gltf, const tinygltf::Accessor& accessor, Layout layout,
              std::vector<double>& values) {
    const auto& sparse = accessor.sparse;
    layout.count = sparse.count;
    if (layout.count > accessor.count) return "replaces more elements than it has.";
    layout.view = sparse.values.bufferView;
    layout.offset = sparse.values.byteOffset;
    const Layout of_places{sparse.indices.bufferView, static_cast<std::uint64_t>(sparse.indices.byteOffset),
                           layout.count, 1, sparse.indices.componentType};
    std::vector<double> places, replacements;
    if (Problem problem = read(gltf, of_places, places)) return problem;
    if (Problem problem = read(gltf, layout, replacements)) return problem;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!(places[i] >= 0 && places[i] < accessor.count))
            return "replaces an element that it does not have.";
        std::copy_n(&replacements[i * layout.components], layout.components,
                    &values[static_cast<std::size_t>(places[i]) * layout.components]);
    }
    return {};
}

}  // namespace

Problem read_accessor(const tinygltf::Model& gltf, int index, int type, std::vector<double>& values) {
    const auto placed = [&](std::string_view what) {
        return concat({"Accessor ", std::to_string(index), " ", what});
    };
    const tinygltf::Accessor* accessor = find(gltf.accessors, index);
    if (!accessor) return placed("is used, but the file does not have it.");
    if (accessor->type != type) return placed("has the wrong type for its use.");
    const std::size_t components = tinygltf::GetNumComponentsInType(type);
    if (accessor->count > 9 * most_model_triangles / std::max<std::size_t>(components, 3))
        return too_many_triangles();

    const Layout layout{accessor->bufferView, accessor->byteOffset,    accessor->count,
                        components,           accessor->componentType, accessor->normalized};
    // With no buffer view it starts as zeros.
    values.assign(layout.count * components, 0);
    Problem problem = layout.view >= 0 ? read(gltf, layout, values) : Problem{};
    if (!problem && accessor->sparse.isSparse) problem = patch(gltf, *accessor, layout, values);
    return problem ? placed(*problem) : Problem{};
}

}  // namespace lab::model
