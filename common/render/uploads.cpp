#include "render/uploads.hpp"

#include <cstddef>

namespace lab {
namespace {

// The locations are those in shaders/vertex.glsl.
void describe_vertices() {
    const auto attribute = [](GLuint location, int count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(Vertex),
                              reinterpret_cast<const void*>(offset));
    };
    attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    attribute(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
}

template <typename Item>
void fill(GLenum target, GLuint buffer, const std::vector<Item>& items) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

}  // namespace

void Uploads::bind(const Mesh& mesh) {
    const void* key = mesh.identity().get();
    if (std::exchange(bound_mesh_, key) == key) return;
    Upload& upload = uploads_[key];
    if (upload.object != 0) return glBindVertexArray(upload.object);

    const bool recycled = !spare_meshes_.empty();
    if (recycled) {
        upload = std::move(spare_meshes_.back());
        spare_meshes_.pop_back();
    } else {
        using enum GlObject::Kind;
        upload = {{}, GlObject(VertexArray), GlObject(Buffer), GlObject(Buffer)};
    }
    upload.source = mesh.identity();
    glBindVertexArray(upload.object);
    fill(GL_ARRAY_BUFFER, upload.vertices, mesh.data().vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, upload.indices, mesh.data().indices);
    if (!recycled) describe_vertices();
}

void Uploads::bind(const Texture& texture) {
    Upload& upload = uploads_[texture.identity().get()];
    if (upload.object != 0) return glBindTexture(GL_TEXTURE_2D, upload.object);

    upload.source = texture.identity();
    upload.object = GlObject(GlObject::Kind::Texture);
    const Image image = texture.paint();
    glBindTexture(GL_TEXTURE_2D, upload.object);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Uploads::collect() {
    forget_bound();
    spare_meshes_.clear();
    for (auto entry = uploads_.begin(); entry != uploads_.end();) {
        Upload& upload = entry->second;
        if (!upload.source.expired()) {
            ++entry;
            continue;
        }
        if (upload.vertices != 0) spare_meshes_.push_back(std::move(upload));
        entry = uploads_.erase(entry);
    }
}

}  // namespace lab
