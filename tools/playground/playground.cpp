// The sample whose passes come from a scene file.
#include "app/sample.hpp"
#include "own_dialect.hpp"

namespace lab {
namespace {

class Playground : public Sample {
public:
    const Document* document() const override { return &document_; }

    Problem open(std::string_view text) override {
        if (Problem problem = read_scene(text, scene_)) return problem;
        document_ = {scene_.file.title, scene_.notes};
        return {};
    }

    void draw(Frame& frame) const override { scene_.draw(frame); }

    void reword(const Frame& frame, Finding& finding) const override {
        finding.fix = fix_in_own_dialect(scene_, frame, finding);
    }

private:
    Scene scene_;
    Document document_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Playground>();
}

}  // namespace lab
