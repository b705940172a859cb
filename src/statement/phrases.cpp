#include "statement/phrases.hpp"

#include "text/asset.hpp"
#include "text/words.hpp"

#include <re2/re2.h>

#include <map>
#include <mutex>
#include <stdexcept>

namespace puri::statement {

struct Phrases::Rule {
    std::unique_ptr<RE2> pattern;
    std::string meaning;

    std::optional<Match> find(std::string_view text, std::size_t& from, RE2::Anchor anchor) const {
        const re2::StringPiece piece(text.data(), text.size());
        // Finding the groups is much slower than finding that there is no match.
        if (!pattern->Match(piece, from, text.size(), anchor, nullptr, 0)) return std::nullopt;
        std::vector<re2::StringPiece> groups(pattern->NumberOfCapturingGroups() + 1);
        pattern->Match(piece, from, text.size(), anchor, groups.data(), static_cast<int>(groups.size()));
        from = std::max<std::size_t>(from + 1, groups[0].data() + groups[0].size() - text.data());
        Match match{meaning};
        for (const re2::StringPiece& group : groups) match.groups.emplace_back(group.begin(), group.end());
        return match;
    }
};

const Phrases& Phrases::named(std::string_view section) {
    static std::mutex lock;
    static std::map<std::string, Phrases> compiled;
    const std::scoped_lock held(lock);
    return compiled.try_emplace(std::string(section), section).first->second;
}

Phrases::Phrases(std::string_view section) {
    RE2::Options options;
    options.set_case_sensitive(false);
    options.set_longest_match(section == "phrases");
    Replacements shorthands{{"␣", " "}};
    bool is_inside = false;
    for (const std::string_view line : split_lines(asset("statement/phrases.txt"))) {
        if (line.empty() || line.starts_with("# ")) continue;
        if (line.starts_with("== ")) {
            is_inside = line.substr(3) == section;
        } else if (line.starts_with("let ")) {
            const std::size_t equals = line.find(" = ");
            shorthands.emplace_back(line.substr(4, equals - 4),
                                    "(?:" + filled(line.substr(equals + 3), shorthands) + ")");
        } else if (is_inside) {
            const std::size_t arrow = std::min(line.rfind(" →"), line.size());
            const std::string_view meaning = line.substr(std::min(arrow + std::string_view(" → ").size(), line.size()));
            rules_.emplace_back(std::make_unique<RE2>(filled(line.substr(0, arrow), shorthands), options),
                                filled(meaning, {{"␣", " "}, {"⏎", "\n"}}));
            if (!rules_.back().pattern->ok()) throw std::logic_error("bad phrase: " + std::string(line));
        }
    }
    if (rules_.empty()) throw std::logic_error("no phrases in " + std::string(section));
}

Phrases::~Phrases() = default;

std::string Phrases::rewritten(std::string text) const {
    for (const Rule& rule : rules_) RE2::GlobalReplace(&text, *rule.pattern, rule.meaning);
    return text;
}

std::optional<Match> Phrases::at_start(std::string_view text) const {
    std::optional<Match> longest;
    for (const Rule& rule : rules_) {
        std::size_t end = 0;
        auto match = rule.find(text, end, RE2::ANCHOR_START);
        if (!match || match->groups[0].empty()) continue;
        if (end < text.size() && is_letter(text[end - 1]) && is_letter(text[end])) continue;
        if (!longest || end > longest->groups[0].size()) longest = std::move(match);
    }
    return longest;
}

std::optional<Match> Phrases::whole(std::string_view text) const {
    for (const Rule& rule : rules_) {
        std::size_t end = 0;
        if (auto match = rule.find(text, end, RE2::ANCHOR_BOTH)) return match;
    }
    return std::nullopt;
}

std::vector<Match> Phrases::anywhere(std::string_view text) const {
    std::vector<Match> matches;
    for (const Rule& rule : rules_)
        for (std::size_t from = 0; from < text.size();) {
            auto match = rule.find(text, from, RE2::UNANCHORED);
            if (!match) break;
            matches.push_back(std::move(*match));
        }
    return matches;
}

} // namespace puri::statement
