#include "own_dialect.hpp"

#include <algorithm>

#include "dialects/api.hpp"
#include "dialects/print.hpp"

namespace lab {
namespace {

using dialects::Dialect;

// In the order of the dialects.
constexpr Names<11> full_clears{
    "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);",
    "gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);",
    "device->Clear(0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0, 1.0f, 0);",
    "context->ClearDepthStencilView(view, D3D11_CLEAR_DEPTH | D3D11_CLEAR_STENCIL, 1.0f, 0);",
    "GraphicsDevice.Clear(ClearOptions.Target | ClearOptions.DepthBuffer | ClearOptions.Stencil, color, 1f, "
    "0);",
    "camera.clearFlags = CameraClearFlags.SolidColor;",
    "renderer.autoClear = renderer.autoClearStencil = true;",
    "stencilLoadOp: 'clear',",
    "attachment.stencilLoadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;",
    "renderPassDescriptor.stencilAttachment.loadAction = .clear",
    "clear_all(background)",
};

std::string block(std::string_view heading, std::string_view code) {
    std::string text = concat({"\n", heading});
    for (code = trim(code); !code.empty();) {
        const std::string_view line = code.substr(0, code.find('\n'));
        text += concat({"\n    ", line});
        code.remove_prefix(std::min(code.size(), line.size() + 1));
    }
    return text;
}

std::string title(const Pass& pass) {
    return concat({"pass ", std::to_string(pass.number), " (", pass.name, ")"});
}

class Fix {
public:
    Fix(const Scene& scene, const Frame& frame, const Finding& finding)
        : scene_(scene), frame_(frame), finding_(finding), pass_(find(finding.key)) {}

    std::string text() const {
        switch (finding_.mistake) {
            case Mistake::NoStencilBuffer:
                return concat({dialects::api(origin(pass_).dialect).needs_buffer,
                               block("In this scene:", "stencil_bits = 8")});
            case Mistake::NeverCleared: return finding_.fix + clear_code();
            case Mistake::ClearBlocked: return finding_.fix + unblocking_code();
            case Mistake::ReadBeforeWrite: return reordering();
            default: return finding_.fix + changed_lines();
        }
    }

private:
    const Pass& find(std::string_view key) const {
        return *std::find_if(frame_.passes.begin(), frame_.passes.end(),
                             [&](const Pass& pass) { return belongs_to(pass, key); });
    }

    const SceneOrigin& origin(const Pass& pass) const { return scene_.origins[pass.number]; }

    std::string clear_code() const {
        // Only an edit keeps pass 0 from clearing, and then the file is not at fault.
        if (scene_.file.clear) return "";
        const Dialect dialect = origin(pass_).dialect;
        return block(concat({"In ", dialects::api(dialect).title, ":"}),
                     full_clears[static_cast<std::size_t>(dialect)]) +
               (is_state_machine(dialect) ? "" : block("In this scene:", "clear = true"));
    }

    std::string unblocking_code() const {
        State blocked{.stencil = {}}, open = blocked;
        for (const Clear& clear : pass_.clears) {
            if (!clear.stencil) continue;
            blocked.stencil.front.write_mask = blocked.stencil.back.write_mask = clear.stencil_write_mask;
            blocked.scissor = clear.scissor;
        }
        const std::string code = print_change(blocked, open, origin(pass_).dialect).code;
        return pass_.number == 0 || code.empty()
                   ? ""
                   : block(concat({"In ", title(pass_), ", before the clear:"}), code);
    }

    // Unity draws by queue, whatever order the objects are listed in.
    std::string reordering() const {
        const Pass& writer = find(finding_.edits.front().key);
        const SceneOrigin &first = origin(writer), &second = origin(pass_);
        if (writer.number == pass_.number) return finding_.fix;
        if (second.dialect == Dialect::Unity && first.queue >= second.queue) {
            return concat(
                {finding_.fix, " Unity draws by queue: the mask is in ", dialects::queue_name(first.queue),
                 ", so give the content a later one.",
                 block(concat({"In ", title(pass_), ":"}), dialects::print_queue(first.queue + 1))});
        }
        if (first.queue > second.queue && second.queue > 0)
            return finding_.fix +
                   block(concat({"In ", title(writer), ":"}), dialects::print_queue(second.queue - 1));
        std::string advice = finding_.fix + " In this scene, move its [[pass]] up.";
        if (second.dialect != Dialect::ThreeJs) return advice;
        return advice + block("In three.js:", "content.renderOrder = mask.renderOrder + 1;");
    }

    std::string changed_lines() const {
        constexpr int most_passes = 4;
        std::string text;
        int passes = 0;
        std::string_view last_key;
        for (const Edit& edit : finding_.edits) {
            if (std::exchange(last_key, edit.key) == edit.key) continue;
            if (++passes > most_passes) return text + "\nLater passes need the same.";
            const Pass& pass = find(edit.key);
            text += changed_lines(pass);
            // In a state machine the test stays on for the passes that follow.
            if (finding_.mistake == Mistake::TestOff && is_state_machine(origin(pass).dialect)) break;
        }
        return text;
    }

    std::string changed_lines(const Pass& pass) const {
        Frame mended;
        mended.passes = {pass};
        apply_edits(finding_.edits, mended);
        State before = pass.state;
        const State& after = mended.passes.front().state;
        // What is wrong is the number in the code, which acts as another.
        if (finding_.mistake == Mistake::RefTruncated &&
            pass.written_ref != mended.passes.front().written_ref)
            before.stencil.front.ref = before.stencil.back.ref = after.stencil.front.ref ^ 1;
        const Dialect dialect = origin(pass).dialect;
        const std::string code = print_change(before, after, dialect).code;
        if (code.empty()) return "";
        const bool is_for_one_draw =
            finding_.mistake == Mistake::MaskHidesContent || finding_.mistake == Mistake::DoubleBlend;
        return block(concat({"In ", title(pass), ":"}), code) +
               (is_for_one_draw && is_state_machine(dialect)
                    ? block("That lasts, so after its draw:", print_change(after, before, dialect).code)
                    : "");
    }

    const Scene& scene_;
    const Frame& frame_;
    const Finding& finding_;
    const Pass& pass_;
};

}  // namespace

std::string fix_in_own_dialect(const Scene& scene, const Frame& frame, const Finding& finding) {
    return Fix(scene, frame, finding).text();
}

}  // namespace lab
