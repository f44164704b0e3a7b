// Unity's render queues: a name, and an optional offset from it.
#include <cstdlib>

#include "dialects/dialect.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

struct Queue {
    std::string_view name;
    int number;
};
constexpr Queue queues[] = {
    {"Background", 1000}, {"Geometry", 2000}, {"AlphaTest", 2450}, {"Transparent", 3000}, {"Overlay", 4000}};
constexpr int last_queue = 5000;

}  // namespace

std::string queue_name(int queue) {
    Queue base = queues[0];
    for (const Queue& candidate : queues) {
        if (std::abs(queue - candidate.number) < std::abs(queue - base.number)) base = candidate;
    }
    const int offset = queue - base.number;
    return concat({base.name, offset > 0 ? "+" : "", offset == 0 ? "" : std::to_string(offset)});
}

std::optional<int> queue_number(std::string_view text) {
    int number = 0;
    if (!read_integer("", text, 0, last_queue, number)) return number;

    const std::size_t sign = text.find_first_of("+-");
    if (sign != text.npos && read_integer("", text.substr(sign + 1), 0, last_queue, number)) return {};
    if (sign != text.npos && text[sign] == '-') number = -number;
    for (const Queue& queue : queues) {
        if (lowercase(trim(text.substr(0, sign))) == lowercase(queue.name)) return queue.number + number;
    }
    return {};
}

}  // namespace lab::dialects
