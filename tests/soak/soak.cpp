// Long use leaves nothing behind.
#include <random>

#include "app/report.hpp"
#include "soak/own_heap.hpp"
#include "stencil/names.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// Counted where the calls enter the driver, so that an object made without GlObject counts too.
int gl_objects = 0;

template <auto& function, int change>
void count_calls() {
    static std::remove_reference_t<decltype(function)> driver;
    driver = function;
    function = [](auto... arguments) {
        gl_objects += change;
        return driver(arguments...);
    };
}

template <auto& make, auto& remove>
void count_kind() {
    count_calls<make, +1>();
    count_calls<remove, -1>();
}

void count_gl_objects() {
    count_kind<glGenBuffers, glDeleteBuffers>();
    count_kind<glGenVertexArrays, glDeleteVertexArrays>();
    count_kind<glGenTextures, glDeleteTextures>();
    count_kind<glGenRenderbuffers, glDeleteRenderbuffers>();
    count_kind<glGenFramebuffers, glDeleteFramebuffers>();
    count_kind<glCreateProgram, glDeleteProgram>();
    count_kind<glCreateShader, glDeleteShader>();
}

// A reader who never stops. Every round makes the same choices, since the driver compiles and keeps code for
// each new state; but with new numbers, so that nothing may be kept for each of those.
class Reader {
public:
    static constexpr int frames_in_round = 100;

    explicit Reader(Photo& photo) : photo_(photo), figure_(photo.figure) {}

    void play_round() {
        choices_.seed(7);
        for (int frame = 0; frame < frames_in_round; ++frame) {
            act();
            figure_.set("paused", "off");
            figure_.advance(1.0 / 60);
            photo_.stage.draw_and_finish();
        }
        for (const char* option :
             {"reset edits", "reset parameters", "view color", "explain", "size 48x27", "time 0"})
            photo_.set(option);
        photo_.stage.history({0, 0});
        while (photo_.stage.continue_checking()) continue;
        photo_.stage.draw_and_finish();
        photo_.stage.draw_and_finish();  // frees the meshes of the frame before
    }

private:
    std::string number_below(int limit) { return std::to_string(numbers_() % limit); }
    std::string_view one_of(Words words) { return words[choices_() % words.size()]; }

    void edit(std::string_view field, std::string_view value) {
        const Passes& passes = figure_.frame().passes;
        photo_.set(concat({"edit ", passes[choices_() % passes.size()].key, ".", field, "=", value}));
    }

    void change_parameter() {
        const auto& all = figure_.sample().parameters();
        const Parameter& parameter = *all[choices_() % all.size()];
        const Range& range = parameter.range;
        const double share = static_cast<double>((range.whole ? choices_() : numbers_()) % 1001) / 1000;
        const double value = glm::mix(range.min, range.max, share);
        // The sample may refuse a value that does not go with another.
        figure_.set(
            "set", concat({parameter.name, "=", parameter.text_of(range.whole ? std::round(value) : value)}));
    }

    void act() {
        switch (choices_() % 16) {
            case 0: return edit("compare", one_of(compare_names));
            case 1: return edit("pass", one_of(op_names));
            case 2: return edit("ref", number_below(256));
            case 3:
            case 4: return change_parameter();
            case 5: return photo_.set(concat({"view ", one_of(view_names)}));
            case 6: return photo_.set(concat({"size 4", number_below(10), "x2", number_below(10)}));
            case 7:
                photo_.set(concat({"explain ", number_below(40), ",", number_below(20)}));
                report::history(photo_.stage.history(figure_.pixel().value_or(ivec2(0))));
                return;
            case 8: return photo_.set("explain");
            case 9: return photo_.set("reset edits");
            case 10: return photo_.set("reset parameters");
            case 11: report::legend(photo_.stage); return;
            case 12: photo_.stage.continue_checking(); return;
            default: return;
        }
    }

    Photo& photo_;
    Figure& figure_;
    std::mt19937 choices_, numbers_;
};

TEST(Soak, TenThousandFramesLeaveMemoryAndGlObjectsFlat) {
    Photo photo({"size 48x27"});
    count_gl_objects();
    Reader reader(photo);
    const auto play = [&](int frames) {
        for (int played = 0; played < frames; played += Reader::frames_in_round) reader.play_round();
    };
    play(2000);  // caches fill
    const std::ptrdiff_t bytes = own_heap_bytes();
    const int objects = gl_objects;
    ASSERT_GT(bytes, 0);
    ASSERT_GT(objects, 0);

    play(8000);
    // Room for a mesh and a program that only now came into view. One byte a frame would be too much.
    EXPECT_LT(own_heap_bytes() - bytes, 8000);
    EXPECT_LE(gl_objects - objects, 4);
}

}  // namespace
}  // namespace lab::test
