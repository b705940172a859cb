#include "spec/generate/letters.hpp"

#include "spec/properties.hpp"
#include "text/words.hpp"

#include <array>

namespace puri::spec {
namespace {

/// The first letter opens and the last closes, as brackets do.
void balance(Random& random, const Style& style, std::string& text, const std::string& letters) {
    std::size_t open = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool opens = open == 0 || (open + 1 < text.size() - i && (style.period == 2 || random.one_in(2)));
        text[i] = opens ? letters.front() : letters.back();
        open = opens ? open + 1 : open - 1;
    }
}

void copy_from(Random& random, std::string& text, std::string_view earlier, const std::string& letters) {
    const std::size_t slack = earlier.size() - std::min(earlier.size(), text.size());
    const std::size_t start = random.one_in(2) ? slack * random.below(2) : random.below(slack + 1);
    for (std::size_t i = 0; i < text.size(); ++i)
        if (const char letter = earlier[(start + i) % earlier.size()]; contains(letters, letter)) text[i] = letter;
}

} // namespace

std::string textured(Random& random, const Style& style, std::string letters, std::size_t length,
                     std::string_view earlier) {
    if (length == 0) return {};
    const std::string whole_class = letters;
    std::ranges::rotate(letters, letters.begin() + static_cast<std::ptrdiff_t>(style.first_letter % letters.size()));
    if (style.alphabet > 0 && style.alphabet < letters.size()) letters.resize(style.alphabet);
    const std::size_t rarity = Random(style.salt).pick(std::array<std::size_t, 6>{2, 2, 3, 3, 4, 12});
    std::string text(length, letters[0]);
    for (std::size_t i = 0; i < length; ++i) {
        if (style.texture == Texture::one_odd || (style.texture == Texture::skewed && !random.one_in(rarity))) continue;
        if (style.texture == Texture::periodic && i >= style.period)
            text[i] = text[i - style.period];
        else if (style.texture == Texture::palindrome && 2 * i >= length)
            text[i] = text[length - 1 - i];
        else if (style.texture == Texture::runs && i > 0 && !random.one_in(2 + length / (2 * rarity)))
            text[i] = text[i - 1];
        else
            text[i] = random.pick(letters);
    }
    if (style.texture == Texture::balanced) balance(random, style, text, letters);
    if (style.texture == Texture::near_copy && !earlier.empty()) copy_from(random, text, earlier, whole_class);
    // A flaw in a regular text is where shortcuts go wrong.
    if (style.texture >= Texture::periodic && random.one_in(2)) {
        const std::size_t flaw = random.one_in(2) ? (length - 1) * random.below(2) : random.below(length);
        text[flaw] = random.pick(letters.size() > 1 ? letters : whole_class);
    }
    return text;
}

void balance_brackets(Random& random, const Style& style, std::string_view letters, std::string& text) {
    std::string kinds;
    for (std::size_t at = 0; at < brackets.size(); at += 2)
        if (contains(letters, brackets[at]) && contains(letters, brackets[at + 1])) kinds += brackets[at];
    if (kinds.empty()) return;
    const auto is_bracket = [](char letter) { return contains(brackets, letter); };
    auto left = static_cast<std::size_t>(std::ranges::count_if(text, is_bracket));
    if (const auto other = std::ranges::find_if_not(letters, is_bracket); left % 2 == 1 && other != letters.end()) {
        *std::ranges::find_if(text, is_bracket) = *other;
        --left;
    }
    const std::size_t eagerness = Random(style.salt).pick(std::array<std::size_t, 6>{0, 2, 4, 4, 5, 8}); // Out of 8.
    std::string awaited;
    for (char& letter : text) {
        if (!is_bracket(letter)) continue;
        if (awaited.empty() || (awaited.size() + 1 < left && random.below(8) < eagerness)) {
            letter = random.pick(kinds);
            awaited += brackets[brackets.find(letter) + 1];
        } else {
            letter = awaited.back();
            awaited.pop_back();
        }
        --left;
    }
}

} // namespace puri::spec
