#include "statement/promises.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::statement {
namespace {

std::string words_of(const std::string& sentence) {
    constexpr std::size_t most_columns = 200;
    return visible_head(trimmed(Phrases::named("for reading").rewritten(sentence)), most_columns);
}

/// `lines`, with each legend made a part of the sentence that announces it.
std::vector<std::string> with_legends_joined(std::span<const std::string> lines) {
    std::vector<std::string> joined;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto lead = Phrases::named("before a legend").whole(joined.emplace_back(lines[at]));
        std::string values;
        for (; lead && at + 1 < lines.size(); ++at) {
            const auto entry = Phrases::named("lines of a legend").whole(lines[at + 1]);
            if (!entry) break;
            values += (values.empty() ? "\"" : ", \"") + entry->groups[1] + '"';
        }
        if (!values.empty()) joined.back() = lead->groups[1] + values + "로만 이루어져 있습니다.";
    }
    return joined;
}

} // namespace

std::vector<Promise> promises_in_constraints(std::span<const std::string> lines, const Notation& notation,
                                             const Names& known) {
    std::vector<Promise> promises;
    for (const std::string& line : with_legends_joined(lines)) {
        Formulas subjects;
        const std::size_t earlier = promises.size();
        for (const std::string& sentence : sentences_in(line)) {
            Claims claims = claims_of(MarkedSentence(sentence, notation, known), subjects);
            // Of two ways to say one thing, it is enough to understand either.
            if (promises.size() > earlier && Phrases::named("restatements").whole(sentence)) {
                if (claims.are_complete && !claims.conditions.empty() && promises.back().conditions.empty())
                    promises.pop_back();
                else if (claims.conditions.empty() && promises.back().is_understood)
                    continue;
            }
            if (!claims.conditions.empty() || !claims.are_complete)
                promises.push_back({words_of(sentence), std::move(claims.conditions), claims.are_complete});
        }
    }
    return promises;
}

std::vector<Promise> promises_in_story(std::span<const std::string> lines, const Notation& notation,
                                       const Names& known) {
    std::vector<Promise> promises;
    for (const std::string& line : lines) {
        for (const std::string& sentence : sentences_in(line)) {
            const MarkedSentence marked(sentence, notation, known);
            const std::string about_input = Phrases::named("tasks").rewritten(marked.text);
            for (const Match& lead : Phrases::named("story").anywhere(about_input))
                promises.push_back(
                    {.words = words_of(sentence), .conditions = marked.meaning_of(lead), .is_lead = true});
            for (const Match& alarm : Phrases::named("promises in the story").anywhere(about_input)) {
                Formulas subjects;
                Claims claims = alarm.meaning.empty() ? claims_of(marked, subjects) : Claims();
                if (!claims.are_complete && !Phrases::named("no promise in the story").whole(marked.text))
                    promises.push_back(
                        {.words = words_of(sentence), .is_understood = false, .settled_by = alarm.meaning});
                else if (!claims.conditions.empty())
                    promises.push_back({words_of(sentence), std::move(claims.conditions)});
            }
        }
    }
    return promises;
}

} // namespace puri::statement
