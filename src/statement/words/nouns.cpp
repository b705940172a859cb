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
