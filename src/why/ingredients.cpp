#include "why/ingredients.hpp"

#include "spec/number.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>

namespace puri::why {
namespace {

void add_plain(std::vector<std::string>& texts, std::string_view text, std::size_t most) {
    constexpr std::size_t longest = 40;
    const auto is_plain = [](char c) { return is_name_letter(c) || contains(" .,:!-+", c); };
    if (!text.empty() && text.size() <= longest && texts.size() < most && std::ranges::all_of(text, is_plain) &&
        std::ranges::count(texts, text) == 0)
        texts.emplace_back(text);
}

std::optional<std::int64_t> offset_of(const judge::Trial& failure) {
    constexpr std::int64_t far_from_overflow = std::int64_t{1} << 60;
    const auto wanted = spec::parse_integer(trimmed(*failure.expected));
    const auto printed = spec::parse_integer(trimmed(failure.run.output));
    const auto is_modest = [](const auto& number) {
        return number && *number > -far_from_overflow && *number < far_from_overflow;
    };
    return is_modest(wanted) && is_modest(printed) ? std::optional(*wanted - *printed) : std::nullopt;
}

} // namespace

Ingredients ingredients_of(const hunt::Constants& constants, const Evidence& evidence) {
    constexpr std::size_t most_words = 24;
    constexpr std::size_t most_answers = 2;
    Ingredients found{constants.numbers, constants.texts};
    found.is_tiny = is_tiny(evidence.failures.front().trial);
    std::set<std::optional<std::int64_t>> offsets;
    for (const Witness& failure : evidence.failures) {
        if (!failure.trial.expected) continue;
        const std::string_view expected = *failure.trial.expected;
        offsets.insert(offset_of(failure.trial));
        add_plain(found.answers, trimmed(expected), most_answers);
        for (const std::string_view line : split_lines(expected.substr(0, 1000)))
            for (const std::string_view word : split_words(line))
                if (is_letter(word.front())) add_plain(found.words, word, most_words);
    }
    if (offsets.size() == 1) found.offset = *offsets.begin();
    // Where there are many, they are data, and no words of the program's.
    if (found.words.size() < most_words)
        for (const std::string& word : found.words) add_plain(found.texts, word, found.texts.size() + 1);
    return found;
}

} // namespace puri::why
