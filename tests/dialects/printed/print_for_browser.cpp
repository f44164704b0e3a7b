// print-for-browser DIALECT: random states as code, each with what the helper's rule says that it does.
// tests/browser/printed.test.ts runs the code.
#include <iostream>

#include <nlohmann/json.hpp>

#include "dialects/print.hpp"
#include "dialects/random_states.hpp"

namespace lab::dialects {
namespace {

// For each winding, each depth (nearer than the stored one, the same, farther) and each stored value: the
// stencil value afterwards, whether red is drawn, and whether the depth changes.
std::vector<int> by_the_rule(const State& state) {
    std::vector<int> results;
    for (const Winding winding : {Winding::CounterClockwise, Winding::Clockwise}) {
        const Side side = winding == state.front_face ? Side::Front : Side::Back;
        for (const int depth : {-1, 0, 1}) {
            const bool depth_passes = !state.depth.test || holds(state.depth.compare, depth, 0);
            for (int stored = 0; stored < 256; ++stored) {
                const Verdict verdict = run_fragment(state.stencil, side, stored, depth_passes);
                const bool drawn = !state.culls(side) && verdict.outcome == Outcome::Passed;
                results.push_back(state.culls(side) ? stored : verdict.after);
                results.push_back(drawn && state.color_write.red);
                results.push_back(drawn && state.depth.test && state.depth.write && depth != 0);
            }
        }
    }
    return results;
}

}  // namespace
}  // namespace lab::dialects

int main(int argc, char** argv) try {
    using namespace lab::dialects;
    Dialect dialect{};
    if (argc != 2 || lab::read_enum("dialect", argv[1], dialect_names, dialect)) return 2;
    RandomStates random(dialect);
    nlohmann::json cases;
    for (int i = 0; i < 100; ++i) {
        lab::State state = random.next();
        // The rule knows neither.
        state.blend = lab::blend::off;
        state.scissor.reset();
        cases.push_back({{"code", print(state, dialect).code}, {"expected", by_the_rule(state)}});
    }
    std::cout << cases;
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
