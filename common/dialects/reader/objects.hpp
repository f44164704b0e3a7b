// The state objects that a text builds, and what it then does with them.
#pragma once

#include <deque>

#include "dialects/reader/paste.hpp"

namespace lab::dialects {

struct Object {
    std::size_t token = 0;
    Settings settings{};  // a face keeps its values in the front fields
    std::string name{};
    std::string_view type{};
    const Type* declared_as = nullptr;
    Parts whole = 0;  // the parts whose start the text shows, so that what it leaves out is a default
    bool is_face = false;
    bool is_preset = false;
    bool absorbed = false;  // it has become part of another object
    bool copied = false;
    bool used = false;
    std::size_t last_write = 0;

    // Unrelated code has members called `side` and `compare` too, so these count only if this becomes a
    // state.
    std::optional<Remark> problem{};
    std::vector<Remark> doubts{};

    void take_remarks(const Object& other);
};

// Something done on the encoder or device.
struct Event {
    enum class What : std::uint8_t { Bind, Set, Draw };

    What what;
    std::size_t token;
    Parts parts = 0;
    Object* object = nullptr;
    std::string variable{};  // for an object that is made further down the text
    Settings values{};
};

struct Variable {
    Object* object = nullptr;
    std::optional<Faces> face{};  // if it refers to one face of the object
};

class Objects {
public:
    explicit Objects(Paste& paste) : paste_(paste) {}

    std::deque<Object> all;
    std::vector<Event> events;
    std::map<std::string, Variable, std::less<>> variables;

    Object& make(std::size_t token, const Type* type = nullptr);
    Object& copy(std::size_t token, Object& source);
    Object& copy_face(std::size_t token, const Object& source, Faces face);
    Variable find(std::string_view name) const;

    void write(Object& object, std::size_t token, Field field, int value, Faces faces);
    void put_face(Object& object, std::size_t token, Faces faces, Object& face);
    void merge(Object& object, std::size_t token, Object& part);

    // The state object that a Create call makes: of its description, or else of the latest object of each
    // part.
    Object& freeze(std::size_t token, Parts parts, Object* description);
    void touch(Object& object);
    void add_event(Event event);

private:
    void mark_changed(Object& object, std::size_t token);

    Paste& paste_;
    std::array<Object*, 5> latest_{};  // by the bit of the part
    std::size_t last_draw_ = 0;
};

// Fills `objects` from the text.
void collect_objects(Paste& paste, Objects& objects);

}  // namespace lab::dialects
