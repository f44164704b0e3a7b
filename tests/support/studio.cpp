#include "support/studio.hpp"

#include <stdexcept>

#include "app/embedded.hpp"

namespace lab::test {
namespace {

struct Studio {
    Context context;
    std::optional<Renderer> renderer;
};
std::unique_ptr<Studio> studio;

class CloseStudio : public testing::Environment {
    void TearDown() override {
        studio.reset();
        SDL_Quit();
    }
};
const testing::Environment* const closer = testing::AddGlobalTestEnvironment(new CloseStudio);

}  // namespace

void use_api(Api api) {
    if (studio && studio->context.api() == api) return;
    studio.reset();
    studio = std::make_unique<Studio>();
    if (const Problem problem = studio->context.open({.api = api})) throw std::runtime_error(*problem);
    studio->renderer.emplace(ShaderSources(api, embedded_shaders()));
}

Renderer& renderer() {
    if (!studio) use_api(Api::Es);
    return *studio->renderer;
}

Photo::Photo(const std::vector<std::string>& options, std::unique_ptr<Sample> sample)
    : figure(std::move(sample)), stage(figure, renderer()) {
    for (const char* option : {"size 480x270", "msaa 0", "time 0"}) set(option);
    for (const std::string& option : options) set(option);
}

Photo::~Photo() {
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
    EXPECT_EQ(renderer().programs().problem(), Problem{});
}

void Photo::set(const std::string& option) {
    const auto parts = split(option, ' ', 2);
    EXPECT_EQ(figure.set(parts[0], parts.size() > 1 ? parts[1] : ""), Problem{});
}

const Pass& Photo::pass(std::string_view key) {
    for (const Pass& one : frame().passes) {
        if (one.key == key) return one;
    }
    ADD_FAILURE() << "no pass has the key " << key;
    return frame().passes.front();
}

std::vector<std::string> Photo::findings() {
    std::vector<std::string> ids;
    for (const Finding& finding : stage.check()) ids.emplace_back(finding.id());
    return ids;
}

std::unique_ptr<Sample> sample_of(std::function<void(Frame&)> draw) {
    struct Scripted : Sample {
        std::function<void(Frame&)> script;
        void draw(Frame& frame) const override { script(frame); }
    };
    auto sample = std::make_unique<Scripted>();
    sample->script = std::move(draw);
    return sample;
}

int difference(const PackedColor& a, const PackedColor& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

int count_different(const Image& a, const Image& b, int tolerance) {
    if (a.size != b.size) return std::numeric_limits<int>::max();
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += difference(a.pixels[i], b.pixels[i]) > tolerance;
    return count;
}

vec2 center_of(int x, int y, ivec2 size) {
    return (vec2(x, y) + 0.5f) / vec2(size) * 2.0f - 1.0f;
}

}  // namespace lab::test
