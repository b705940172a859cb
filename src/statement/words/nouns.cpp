#include "statement/words/nouns.hpp"

#include "statement/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace puri::statement {

Replacements nouns_for_columns(std::span<const std::string> lines) {
    constexpr std::size_t most_nouns = 20;
    Replacements nouns;
    for (const std::string& line : lines) {
        for (const Match& list : Phrases::named("lists of nouns").anywhere(line)) {
            for (const std::string& noun : std::span(list.groups).subspan(1)) {
                if (noun.empty() || nouns.size() >= 2 * most_nouns) continue;
                const std::string name = fmt::format("column{}", nouns.size() / 2 + 1);
                nouns.insert(nouns.end(), {{'"' + noun + '"', name}, {noun, name}});
            }
        }
    }
    std::ranges::sort(nouns, {}, [](const auto& noun) { return std::pair(-std::ssize(noun.first), noun.second); });
    return nouns;
}

Replacements other_spellings(std::span<const std::string> lines, std::span<const std::string> parameters) {
    constexpr std::size_t most_spellings = 10;
    std::vector<Match> uses;
    for (const std::string& line : lines)
        std::ranges::move(Phrases::named("names with particles").anywhere(line), std::back_inserter(uses));
    const bool names_no_parameter =
        std::ranges::none_of(uses, [&](const Match& use) { return std::ranges::count(parameters, use.groups[1]) > 0; });
    Replacements spellings;
    for (const Match& use : uses) {
        const std::string& name = use.groups[1];
        if (std::ranges::count(parameters, name) > 0 || is_among(name, "return result answer") ||
            spellings.size() == most_spellings)
            continue;
        auto meant = nearest_name(name, parameters);
        if (meant && edit_distance(name, *meant) > 2) meant.reset();
        if (parameters.size() == 1 && names_no_parameter && &use == &uses.front()) meant = parameters[0];
        // It may be the end of a parameter's own name.
        const auto ends_so = [&](const std::string& parameter) { return parameter.ends_with(name); };
        if (meant && std::ranges::none_of(parameters, ends_so))
            spellings.emplace_back(name + use.groups[2], *meant + use.groups[2]);
    }
    return spellings;
}

std::size_t words_in_common(std::span<const std::string> story, std::string_view sentence,
                            const std::string& parameter) {
    const auto subject = Phrases::named("subjects").whole(sentence);
    std::string introductions;
    for (const std::string& line : story)
        for (const Match& introduction : Phrases::named("introductions").anywhere(line))
            if (introduction.groups[2] == parameter) introductions += introduction.groups[1];
    // A noun's first two syllables are free of its particle.
    constexpr std::size_t stem_bytes = 6;
    const std::string words = subject ? subject->groups[1] : "";
    return std::ranges::count_if(
        split_words(words), [&](std::string_view word) { return contains(introductions, word.substr(0, stem_bytes)); });
}

} // namespace puri::statement
