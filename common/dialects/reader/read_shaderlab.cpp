// Unity's ShaderLab: commands and their values, in blocks that inherit from the blocks around them.
#include <algorithm>

#include "dialects/reader/literals.hpp"
#include "dialects/reader/values.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

// What a block has been told, by its own commands and those around it.
struct Block {
    Settings settings;
    std::optional<int> queue{};
    std::string_view name{};
    std::string_view light_mode{};
};

class ShaderLab {
public:
    explicit ShaderLab(Paste& paste) : paste_(paste), tokens_(paste.tokens) {}

    bool run() {
        // _Name ("Label", Float) = 1
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (!tokens_.is_name(i) || !tokens_.is(i + 1, "(") || !tokens_.is_string(i + 2)) continue;
            const std::size_t equals = tokens_.skip(i + 1);
            if (!tokens_.is(equals, "=")) continue;
            properties_[tokens_[i].text] = {equals + 1, equals + 2 + tokens_.is(equals + 1, "-")};
        }
        Block outermost{Settings(paste_.api.defaults)};
        read_block({0, tokens_.size()}, outermost, false);
        if (paste_.reading.steps.empty()) add_pass(0, outermost);
        return has_stencil_;
    }

private:
    bool is_word(std::size_t i, List words) const {
        return tokens_.is_name(i) && named_in(tokens_[i].text, words);
    }

    // A command holds for all the passes of its block, even those above it, so the passes are read last.
    void read_block(Range range, Block block, bool is_pass) {
        std::vector<std::size_t> inner;
        bool seen_stencil = false;
        for (std::size_t i = range.begin; i < range.end && !paste_.failed();) {
            const std::size_t open = i + 1 + tokens_.is_string(i + 1);
            if (tokens_[i].kind == TokenKind::Surface) inner.push_back(i);
            if (!tokens_.is_name(i) || !tokens_.is(open, "{")) {
                i = read_command(i, block);
                continue;
            }
            if (is_word(i, "Shader Category SubShader Pass")) {
                inner.push_back(i);
            } else if (is_word(i, "Tags")) {
                read_tags(tokens_.inside(open), block);
            } else if (is_word(i, "Stencil")) {
                if (seen_stencil && range.begin == 0) start_another_state(i, block);
                seen_stencil = true;
                read_stencil(tokens_.inside(open), block.settings);
            } else if (constexpr std::string_view stencil[] = {"Stencil"};
                       nearest(tokens_[i].text, stencil)) {
                paste_.fail(
                    {i, tokens_.quote({i, i + 1}) + " is not a ShaderLab block. Did you mean Stencil?"});
            }
            i = tokens_.skip(open);
        }
        if (inner.empty() && (is_pass || range.begin == 0)) add_pass(range.begin, block);
        for (const std::size_t i : inner) read_inner(i, block);
    }

    void start_another_state(std::size_t token, Block& block) {
        add_pass(token - 1, block);
        block.settings = Settings(paste_.api.defaults);
        paste_.note({token, "Each Stencil block is read as a pass, with the commands that follow it."});
    }

    void read_inner(std::size_t i, Block block) {
        if (tokens_[i].kind == TokenKind::Surface) {
            apply_surface_options(i, block.settings);
            return add_pass(i, block);
        }
        if (is_word(i, "SubShader") && ++subshaders_ > 1) {
            paste_.note({i, "Unity runs only the first SubShader that the hardware supports."});
            if (paste_.options.literal) return;
        }
        if (is_word(i, "Shader")) subshaders_ = 0;
        read_block(tokens_.inside(i + 1 + tokens_.is_string(i + 1)), block, !is_word(i, "Shader"));
    }

    void apply_surface_options(std::size_t token, Settings& settings) {
        std::string line(tokens_[token].text);
        std::replace(line.begin(), line.end(), '\t', ' ');
        for (const std::string_view option : split(line, ' ')) {
            if (!listed(option, "alpha alpha:auto alpha:blend alpha:fade alpha:premul decal:add decal:blend"))
                continue;
            const bool adds = option == "decal:add";
            settings.write(Field::Blend, true);
            settings.write(
                Field::Source,
                static_cast<int>(adds || option == "alpha:premul" ? Factor::One : Factor::SrcAlpha));
            settings.write(Field::Destination,
                           static_cast<int>(adds ? Factor::One : Factor::OneMinusSrcAlpha));
            settings.write(Field::DepthWrite, false);
            paste_.note(
                {token, concat({"The surface shader's `", option, "` makes it blend and write no depth."})});
        }
    }

    void add_pass(std::size_t token, const Block& block) {
        if (named_in(block.light_mode,
                     "ShadowCaster ShadowCollector Meta DepthOnly DepthNormals MotionVectors ForwardAdd")) {
            paste_.note(
                {token, concat({"The ", block.light_mode, " pass is not part of the ordinary picture."})});
            if (paste_.options.literal) return;
        }
        paste_.add_draw(token, block.settings,
                        {.name = std::string(block.name),
                         .parts = part::all & ~part::scissor,
                         .queue = block.queue,
                         .sets_test = block.settings.writes_test()});
    }

    void read_tags(Range range, Block& block) {
        for (std::size_t i = range.begin; i + 2 < range.end; ++i) {
            if (!tokens_.is(i + 1, "=")) continue;
            if (same_name(tokens_[i].text, "LightMode")) block.light_mode = tokens_[i + 2].text;
            if (!same_name(tokens_[i].text, "Queue")) continue;
            block.queue = queue_number(tokens_[i + 2].text);
            if (!block.queue) {
                paste_.fail(
                    {i + 2, tokens_.quote({i + 2, i + 3}) +
                                " is not a queue. Use Background, Geometry, AlphaTest, Transparent or "
                                "Overlay, with an offset if you like, as in Geometry+1."});
            }
        }
    }

    void read_stencil(Range range, Settings& settings) {
        has_stencil_ = true;
        settings.replace(part::stencil, Settings(paste_.api.defaults));
        settings.write(Field::StencilTest, true);
        Settings plain, sided;
        for (std::size_t i = range.begin; i < range.end && !paste_.failed();) {
            if (tokens_.is_any(i, "; ,")) {
                ++i;
                continue;
            }
            const Key* key = paste_.api.key(tokens_[i].text);
            if (!key || key->role != Role::Value || part_of(key->field) != part::stencil)
                return reject_stencil_key(i, key);
            ++i;
            read_into(key->faces == Faces::Both ? plain : sided, i, key->field, key->faces);
        }
        for (const Field field : face_fields) {
            if (plain.has(field) && (sided.has(field) || sided.has(back_of(field)))) {
                paste_.note({range.begin,
                             "A plain key and its Front or Back form are both set. The plain one wins "
                             "here, as Unity 6's manual says; older manuals differ."});
            }
        }
        settings.overlay(sided);
        settings.overlay(plain);
    }

    void reject_stencil_key(std::size_t i, const Key* key) {
        const auto guess = likely_key(paste_.api, tokens_[i].text);
        paste_.fail({i, concat({tokens_.quote({i, i + 1}), " is not a key of the Stencil block. ",
                                key     ? "Move it outside the block."
                                : guess ? concat({"Did you mean ", *guess, "?"})
                                        : "Use Ref, ReadMask, WriteMask, Comp, Pass, Fail or ZFail."})});
    }

    // Returns the index after the command, or after whatever else is at `i`.
    std::size_t read_command(std::size_t i, Block& block) {
        if (!tokens_.is_name(i)) return tokens_.skip(i);
        if (is_word(i, "Name") && tokens_.is_string(i + 1)) block.name = tokens_[i + 1].text;
        if (is_word(i, "UsePass"))
            paste_.note({i, "UsePass takes a pass from another shader, which is not read."});
        const Key* key = paste_.api.key(tokens_[i].text);
        if (!key || key->role != Role::Value || tokens_.is_any(i + 1, "( = .")) {
            check_spelling(i);
            return i + 1;
        }
        Settings& settings = block.settings;
        if (part_of(key->field) == part::stencil && !settings[Field::StencilTest]) {
            if (paste_.options.literal)
                paste_.fail({i, tokens_.quote({i, i + 1}) + " belongs inside Stencil { }."});
            paste_.note({i, "These keys belong inside Stencil { }, and are read as if they were."});
            settings.write(Field::StencilTest, true);
            has_stencil_ = true;
        }
        ++i;
        if (part_of(key->field) == part::blend) {
            read_blend(i, key->field, settings);
        } else {
            read_into(settings, i, key->field, key->faces);
        }
        return i;
    }

    // Only where a value follows that would fit, since ShaderLab has many commands that are not read.
    void check_spelling(std::size_t i) {
        constexpr std::string_view commands[] = {"ZWrite", "ZTest", "ColorMask", "Cull", "Blend"};
        if (tokens_[i + 1].starts_line || is_word(i, "ZClip Color") || tokens_.is_any(i + 1, "( = .")) return;
        const auto guess = nearest(tokens_[i].text, commands);
        if (!guess || read_value(paste_, {i + 1, i + 2}, kind_of(paste_.api.key(*guess)->field)).problem)
            return;
        paste_.fail({i, concat({tokens_.quote({i, i + 1}), " is not a ShaderLab command. Did you mean ",
                                *guess, "?"})});
    }

    // Blend [target] source destination [, alpha's two], and BlendOp likewise.
    void read_blend(std::size_t& i, Field field, Settings& settings) {
        Settings other_target;
        const bool names_target = tokens_[i].kind == TokenKind::Number;
        Settings& target = names_target && !tokens_.is(i, "0") ? other_target : settings;
        if (names_target) ++i;
        if (field == Field::Source) target.write(Field::Blend, !is_word(i, "Off"));
        if (is_word(i, "Off")) return;
        for (const Field first : {field, field + 3}) {
            read_into(target, i, first);
            if (field == Field::Source) read_into(target, i, first + 1);
            if (!tokens_.is(i, ",")) break;
            ++i;
        }
    }

    void read_into(Settings& settings, std::size_t& i, Field field, Faces faces = Faces::Both) {
        Range value{i, tokens_.skip(i + tokens_.is(i, "-"))};
        if (tokens_.is(i, "}") || i >= tokens_.size()) value.end = i;
        i = value.end;
        if (tokens_.is(value.begin, "[")) {
            const Range name = tokens_.inside(value.begin);
            const auto property = properties_.find(tokens_[name.begin].text);
            if (property == properties_.end()) return report_missing(name, field);
            value = property->second;
            paste_.note({name.begin, concat({tokens_.quote(name), " is read as its default, ",
                                             tokens_.quote(value), ". A material can change it."})});
        }
        const std::string letters = lowercase(tokens_[value.begin].text);
        if (field == Field::ColorWrite && !letters.empty() &&
            letters.find_first_not_of("rgba") == letters.npos) {
            for (int channel = 0; channel < 4; ++channel) {
                settings.write(Field::Red + channel, letters.find("rgba"[channel]) != letters.npos);
            }
        } else if (const auto number = read_field(paste_, value, field)) {
            settings.write(field, *number, faces);
        }
    }

    void report_missing(Range name, Field field) {
        if (tokens_[name.begin].text.starts_with("unity_")) {
            return paste_.note(
                {name.begin, tokens_.quote(name) + " is set by Unity as it runs. The default is used."});
        }
        report_unknown(paste_, field,
                       {name.begin, tokens_.quote(name) + " has no default here. Paste the Properties "
                                                          "block too, or put a value in its place."});
    }

    Paste& paste_;
    const Tokens& tokens_;
    std::map<std::string_view, Range> properties_;
    bool has_stencil_ = false;
    int subshaders_ = 0;
};

}  // namespace

bool read_shaderlab(Paste& paste) {
    return ShaderLab(paste).run();
}

}  // namespace lab::dialects
