// The tests that every sample gets.
#include <cstdlib>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "app/embedded.hpp"
#include "support/golden.hpp"
#include "support/history_check.hpp"

namespace lab::test {
namespace {

constexpr int color_tolerance = 12;

// The step whose stencil has the most to show: a technique may well wipe its marks again.
StencilImage fullest_stencil(Photo& photo) {
    const auto marked = [](const StencilImage& values) {
        return values.pixels.size() - std::count(values.pixels.begin(), values.pixels.end(), 0);
    };
    StencilImage fullest = photo.stencil();
    for (std::size_t i = photo.frame().passes.size(); i-- > 0 && marked(fullest) == 0;) {
        photo.set("step " + photo.frame().passes[i].key);
        fullest = photo.stencil();
    }
    return fullest;
}

// Options for the defaults, and for each choice of each parameter that leads to other passes.
std::vector<std::vector<std::string>> variations() {
    std::vector<std::vector<std::string>> all{{}};
    const auto sample = make_sample();
    for (const Parameter* parameter : sample->parameters()) {
        std::vector<std::string> needed;
        for (const Parameter* shown = parameter; shown->placement.only_when;
             shown = shown->placement.only_when) {
            const Parameter& other = *shown->placement.only_when;
            needed.push_back(concat({"set ", other.name, "=", other.text_of(shown->placement.equals)}));
        }
        for (const std::string_view choice : parameter->choices) {
            if (choice == parameter->text()) continue;
            all.push_back(needed);
            all.back().push_back(concat({"set ", parameter->name, "=", choice}));
        }
    }
    return all;
}

TEST(EverySample, MatchesItsGoldensOnBothKindsOfContext) {
    const std::string name(sample_name());
    for (const Api api : {Api::Core, Api::Es}) {
        if (api == Api::Core && std::getenv("LAB_UPDATE_GOLDENS") != nullptr) continue;
        use_api(api);
        Photo photo({"msaa 4"});
        expect_golden(name, photo.picture(), color_tolerance);
        expect_golden(name + ".stencil", as_grey(fullest_stencil(photo)), 0);
    }
}

TEST(EverySample, FailsItsGoldensWithoutTheStencilTest) {
    Photo photo({"msaa 4"});
    const Passes passes = photo.frame().passes;
    for (const Pass& pass : passes) photo.set("edit " + pass.key + ".enabled=off");
    const std::string name(sample_name());
    // In that one sample the stencil only saves work, and must change no colour.
    EXPECT_EQ(matches_golden(name, photo.picture(), color_tolerance), name == "light-volumes");
    EXPECT_FALSE(matches_golden(name + ".stencil", as_grey(photo.stencil()), 0));
}

TEST(EverySample, DrawsFrameOneHundredAsAFreshFigureWould) {
    Photo played({"size 160x90", "paused off"});
    for (int i = 0; i < 100; ++i) {
        played.figure.advance(1.0 / 32);
        played.stage.draw_and_finish();
    }
    Photo fresh({"size 160x90", "time 3.125"});
    EXPECT_EQ(count_different(played.picture(), fresh.picture()), 0);
    EXPECT_TRUE(played.stencil() == fresh.stencil());
    fresh.set("time 0");
    EXPECT_GT(count_different(played.picture(), fresh.picture()), 0) << "nothing moves";
}

TEST(EverySample, HasNoMistakesAtItsDefaults) {
    for (const char* time : {"time 0", "time 2.7", "time 11"})
        EXPECT_THAT(Photo({time}).findings(), testing::IsEmpty()) << time;
}

TEST(EverySample, ExplainsRandomPixelsInEveryVariation) {
    std::mt19937 random(1);
    for (const std::vector<std::string>& options : variations()) {
        SCOPED_TRACE(testing::PrintToString(options));
        Photo photo(options);
        photo.set("size 160x90");
        photo.set("time " + std::to_string(random() % 20));
        if (random() % 2)
            photo.set("step " + photo.frame().passes[random() % photo.frame().passes.size()].key);
        const StencilImage values = photo.stencil();
        for (int i = 0; i < (options.empty() ? 30 : 4); ++i) {
            expect_sound_history(photo, values, {30 + random() % 100, 10 + random() % 70});
        }
    }
}

TEST(EverySample, GivesItsPassesKeysThatALinkCanHold) {
    for (const std::vector<std::string>& options : variations()) {
        Photo photo(options);
        std::set<std::string> keys;
        for (const Group& group : photo.frame().groups) keys.insert(group.key);
        for (const Pass& pass : photo.frame().passes) {
            EXPECT_TRUE(keys.insert(pass.key).second) << pass.key << " is used twice";
            EXPECT_EQ(pass.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/"), std::string::npos)
                << pass.key;
        }
    }
}

TEST(EverySample, DrawsEveryViewAndEveryParameterAtItsExtremes) {
    Photo photo({"size 64x48", "ghost on"});
    for (const std::string_view view : view_names) {
        photo.set(concat({"view ", view}));
        EXPECT_EQ(photo.picture().size, ivec2(64, 48));
    }
    photo.set("view color");
    for (const Parameter* parameter : photo.figure.sample().parameters()) {
        for (const double value : {parameter->range.min, parameter->range.max, parameter->range.initial}) {
            photo.set(concat({"set ", parameter->name, "=", parameter->text_of(value)}));
            photo.picture();
            EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR)) << parameter->name << "=" << value;
        }
    }
    for (const char* size : {"size 1x1", "size 300x1", "size 1x300"}) {
        photo.set(size);
        photo.picture();
        expect_sound_history(photo, photo.stencil(), {0, 0});
    }
}

TEST(EverySample, RefusesWhatAParameterCannotTakeAndNamesTheNearestValue) {
    Figure figure(make_sample());
    const auto refusal = [&](const Parameter& parameter, const std::string& value) {
        return figure.set("set", concat({parameter.name, "=", value})).value_or("it was taken");
    };
    for (const Parameter* parameter : figure.sample().parameters()) {
        const Range& range = parameter->range;
        for (const char* nonsense : {"", "nan", "inf", "1e999", "1,5", "\xFF"})
            EXPECT_THAT(refusal(*parameter, nonsense), testing::StartsWith(concat({parameter->name, ": "})));
        if (!parameter->choices.empty()) continue;
        for (const auto& [value, nearest] :
             {std::pair{range.min - 1, range.min}, {range.max + 1, range.max}}) {
            EXPECT_THAT(refusal(*parameter, format_number(value)),
                        testing::EndsWith(concat({"nearest value is ", format_number(nearest), "."})));
        }
    }
    EXPECT_THAT(figure.address(), testing::IsEmpty());
}

TEST(EverySample, ComesBackFromItsAddress) {
    Photo photo({"time 1.5", "view overlay", "explain 200,100"});
    photo.figure.change([&](Sample& sample) {
        sample.on_press({photo.figure.moment(), {0.1f, 0.1f}});
        sample.on_drag({photo.figure.moment(), {0.2f, 0.15f}, {0.0917f, 0.0313f}});
        sample.on_zoom(0.137f);
    });
    photo.set("edit 1.ref=2");
    Photo linked({"size 100x100"});
    EXPECT_THAT(linked.figure.set_all(photo.figure.address()), testing::IsEmpty());
    EXPECT_EQ(count_different(photo.picture(), linked.picture()), 0);
}

}  // namespace
}  // namespace lab::test
