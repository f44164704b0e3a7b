// Wavefront OBJ, through tinyobjloader's callbacks, which keep nothing that is not asked for.
#include <algorithm>
#include <istream>

#include <tiny_obj_loader.h>

#include "files/model_soup.hpp"

namespace lab::model {
namespace {

constexpr bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

// Hands the parser the vertices, normals and faces alone, one whole statement at a time. The parser by itself
// would read a bad number as 0, and knows neither line numbers, nor comments after a face, nor continued
// lines.
class Statements : public std::streambuf {
public:
    explicit Statements(const ModelFile& file) : file_(file), rest_(file.bytes) {}

    int line() const { return line_; }
    // Ends the stream.
    void refuse(int line, std::string_view why) {
        if (!problem) problem = concat({"Line ", std::to_string(line), ": ", why});
    }

    Problem problem;

private:
    int_type underflow() override {
        while (!rest_.empty() && !problem) {
            std::string_view text = next_line();
            const bool wanted = text.size() > 1 && (text[0] == 'v' || text[0] == 'f') && is_blank(text[1]);
            // A normal that is not a number comes out as 0, and is worked out afresh.
            const bool is_normal = text.starts_with("vn");
            if (!wanted && !is_normal) continue;
            statement_ = text;
            while (statement_.back() == '\\') {
                statement_.back() = ' ';
                statement_ += next_line();
            }
            if (!is_normal) check();
            if (problem) break;
            statement_ += '\n';
            setg(statement_.data(), statement_.data(), statement_.data() + statement_.size());
            return statement_[0];
        }
        return traits_type::eof();
    }

    // Without its comment, or the blanks around it.
    std::string_view next_line() {
        if (++line_ % 16384 == 0)
            file_.progress(share_of_parsing * (1 - static_cast<float>(rest_.size()) / file_.bytes.size()));
        const char *begin = rest_.data(), *limit = begin + rest_.size(), *end = begin;
        while (end != limit && *end != '\n' && *end != '\r') ++end;
        rest_.remove_prefix(end - begin);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
        end = std::find(begin, end, '#');
        while (begin != end && is_blank(*begin)) ++begin;
        while (begin != end && is_blank(end[-1])) --end;
        return {begin, static_cast<std::size_t>(end - begin)};
    }

    static bool is_number(std::string_view word, bool is_vertex) {
        bool has_digit = false;
        char before = 'e';
        for (const char character : word) {
            const bool digit = character >= '0' && character <= '9';
            const bool sign =
                (character == '-' || character == '+') && (before == 'e' || before == 'E' || before == '/');
            const bool mark =
                is_vertex ? character == '.' || character == 'e' || character == 'E' : character == '/';
            if (!digit && !sign && !mark) return false;
            has_digit = has_digit || digit;
            before = character;
        }
        // A longer index would overflow.
        return has_digit && (is_vertex || std::min(word.find('/'), word.size()) < 10);
    }

    void check() {
        const bool is_vertex = statement_[0] == 'v';
        int words = 0;
        const char* const end = statement_.data() + statement_.size();
        for (const char* at = statement_.data() + 1; at != end;) {
            const char* const start = std::find_if_not(at, end, is_blank);
            at = std::find_if(start, end, is_blank);
            const std::string_view word(start, at - start);
            if (word.empty()) break;
            ++words;
            if (is_number(word, is_vertex)) continue;
            const bool comma = word.find(',') != std::string_view::npos;
            return refuse(line_, concat({"\"", word.substr(0, 30), "\" is not ",
                                         is_vertex ? "a number." : "a vertex's number.",
                                         comma ? " Use a decimal point, and spaces between numbers." : ""}));
        }
        if (words >= 3 || (!is_vertex && !rest_.empty())) return;
        refuse(line_, is_vertex ? "a vertex needs three numbers. Is the file cut short?"
                                : "the last face has fewer than three corners. Is the file cut short?");
    }

    const ModelFile& file_;
    std::string_view rest_;
    std::string statement_;
    int line_ = 0;
};

// A face may come before its vertices, so the polygons wait here until the end.
struct Reading {
    struct Face {
        std::uint32_t corners;
        int line;
    };

    Statements statements;
    Soup& soup;
    std::vector<Corner> corners{};
    std::vector<Face> faces{};
    std::size_t triangles = 0;

    void add_vertex(const glm::dvec3& point) {
        if (soup.points.size() > 3 * most_model_triangles) statements.problem = too_many_triangles();
        soup.points.push_back(point);
    }

    void add_normal(vec3 normal) {
        if (soup.normals.size() > 3 * most_model_triangles) statements.problem = too_many_triangles();
        soup.normals.push_back(normal);
    }

    // The file counts from 1, or backwards from the latest.
    static std::uint32_t place(int number, std::size_t so_far) {
        return std::max(number < 0 ? static_cast<int>(so_far) + number : number - 1, -1);
    }

    void add_face(std::span<const tinyobj::index_t> indices) {
        if (indices.size() < 3) return;
        triangles += indices.size() - 2;
        if (triangles > most_model_triangles) statements.problem = too_many_triangles();
        faces.push_back({static_cast<std::uint32_t>(indices.size()), statements.line()});
        for (const tinyobj::index_t& index : indices) {
            corners.push_back({place(index.vertex_index, soup.points.size()),
                               place(index.normal_index, soup.normals.size())});
            if (corners.back().point == none) refuse_vertex(statements.line(), index.vertex_index);
        }
    }

    void refuse_vertex(int line, int number) {
        statements.refuse(line,
                          concat({"a face uses vertex ", std::to_string(number), ", which is not among the ",
                                  std::to_string(soup.points.size()), " that there are, counting from 1."}));
    }

    void make_triangles() {
        soup.corners.reserve(3 * triangles);
        std::span<const Corner> rest(corners);
        for (const Face& face : faces) {
            const auto polygon = rest.first(face.corners);
            rest = rest.subspan(face.corners);
            for (const Corner& corner : polygon) {
                if (corner.point >= soup.points.size())
                    return refuse_vertex(face.line, static_cast<int>(corner.point) + 1);
            }
            if (const Problem problem = triangulate(polygon, soup))
                return statements.refuse(face.line, *problem);
        }
    }
};

}  // namespace

Problem read_obj(const ModelFile& file, Soup& soup) {
    Reading reading{Statements(file), soup};
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, double x, double y, double z, double) {
        static_cast<Reading*>(self)->add_vertex({x, y, z});
    };
    callbacks.normal_cb = [](void* self, double x, double y, double z) {
        static_cast<Reading*>(self)->add_normal({x, y, z});
    };
    callbacks.index_cb = [](void* self, tinyobj::index_t* indices, int count) {
        static_cast<Reading*>(self)->add_face({indices, static_cast<std::size_t>(count)});
    };
    std::istream stream(&reading.statements);
    tinyobj::LoadObjWithCallback(stream, callbacks, &reading);

    if (!reading.statements.problem && soup.points.empty())
        return "It is not an OBJ, glTF or GLB file: no line of it is a vertex.";
    if (!reading.statements.problem) reading.make_triangles();
    return reading.statements.problem;
}

}  // namespace lab::model
