// The passes that simplify text, words and reals.

#include "spec/shrink/shrinker.hpp"
#include "text/words.hpp"

#include <bit>

namespace puri::spec {
namespace {

bool has_letters(const Field& field) {
    return field.type == Type::text || field.type == Type::letter;
}

/// Two letters trade places in every text, or the second takes the place of both.
bool rename_letter(Shrinker& shrinker, char from, char to, bool trade) {
    Edit edit = shrinker.edit();
    for (FieldId id = 1; id < edit.tree.size(); ++id) {
        if (!has_letters(shrinker.spec()->fields[id])) continue;
        for (char& letter : edit.tree[id].letters)
            if (letter == from)
                letter = to;
            else if (letter == to && trade)
                letter = from;
    }
    return shrinker.offer(edit);
}

bool fill(Shrinker& shrinker, FieldId id, std::size_t begin, std::size_t size, char letter) {
    Edit edit = shrinker.edit();
    auto& letters = edit.tree[id].letters;
    if (begin >= letters.size()) return false;
    std::fill_n(letters.begin() + static_cast<std::ptrdiff_t>(begin), std::min(size, letters.size() - begin), letter);
    return shrinker.offer(edit);
}

void simplify_letters_of(Shrinker& shrinker, FieldId id) {
    constexpr std::size_t simplest = 4; // The letters that are tried in place of a later one.
    const std::string alphabet = alphabet_of(shrinker.spec()->fields[id]);
    const auto& tree = shrinker.tree();
    for (std::size_t from = alphabet.size(); from-- > 1;)
        for (std::size_t to = 0; to < std::min(from, simplest) && contains(tree[id].letters, alphabet[from]); ++to)
            if (!rename_letter(shrinker, alphabet[from], alphabet[to], false))
                rename_letter(shrinker, alphabet[from], alphabet[to], true);
    for (std::size_t size = std::bit_ceil(tree[id].letters.size()); size > 0 && !alphabet.empty(); size /= 2)
        for (std::size_t begin = 0; begin < tree[id].letters.size(); begin += size)
            for (std::size_t to = 0; to < (size == 1 ? std::min(simplest, alphabet.size()) : 1); ++to)
                if (fill(shrinker, id, begin, size, alphabet[to])) break;
}

std::vector<std::string> simpler_reals(std::string_view token) {
    Number number = *parse_decimal(token);
    std::vector<std::string> simpler{"0", "1", to_text({-number.units, number.places})};
    for (int places = 0; places < number.places; ++places)
        for (const Wide units : {scaled_down(number, places), scaled_up(number, places)})
            simpler.push_back(to_text({units, places}));
    for (const int divisor : {10, 2}) simpler.push_back(to_text({number.units / divisor, number.places}));
    return simpler;
}

} // namespace

void simplify_letters(Shrinker& shrinker) {
    for (FieldId id = 1; id < shrinker.tree().size(); ++id)
        if (has_letters(shrinker.spec()->fields[id])) simplify_letters_of(shrinker, id);
}

void simplify_words_and_reals(Shrinker& shrinker) {
    for (FieldId id = 1; id < shrinker.tree().size(); ++id) {
        const Field& field = shrinker.spec()->fields[id];
        if (field.type != Type::word && field.type != Type::real) continue;
        for (std::size_t entry = 0; entry < shrinker.tree()[id].size; ++entry) {
            std::vector<std::string> tokens;
            if (field.type == Type::real) tokens = simpler_reals(shrinker.tree()[id].text(entry));
            for (const Expr& member : field.items[0]->domain.members) tokens.push_back(member.text);
            for (const std::string& token : tokens) {
                Edit edit = shrinker.edit();
                edit.tree[id].set_text(entry, token);
                if (shrinker.offer(edit)) break;
            }
        }
    }
}

} // namespace puri::spec
