#include "format/learn/pattern.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <cstdlib>

namespace puri::learn {
namespace {

using Pieces = std::vector<Piece>;

/// A bound is a number, or a name that the validator has written into the pattern.
Value bound_in(const std::string& text) {
    if (text.empty()) return {};
    char* end = nullptr;
    const Number number = std::strtold(text.c_str(), &end);
    return *end == '\0' ? constant(number) : named(text, 1, usual_bound);
}

std::optional<std::string> only_word_of(const Pieces& pieces) {
    std::string word;
    for (const auto& [letters, length] : pieces) {
        if (letters.count() != 1 || length.low.said() != "1" || length.high.said() != "1") return std::nullopt;
        for (char c = ' '; c <= '~'; ++c)
            if (letters[c]) word += c;
    }
    return word;
}

Number variety_of(const Pieces& pieces) {
    Number variety = 0;
    for (const auto& [letters, length] : pieces)
        variety += (letters.count() - 1) * (length.high.is_number() ? length.high.most : usual_bound);
    return variety;
}

class PatternParser {
public:
    PatternParser(std::string_view pattern, const Letters& allowed) : allowed_(allowed) {
        // As in testlib, a space counts only after a backslash.
        for (const char c : pattern)
            if (c != ' ' || text_.ends_with('\\')) text_ += c;
    }

    std::vector<Pieces> alternatives(int depth = 0) {
        constexpr int deepest = 64;
        std::vector<Pieces> all(1);
        while (at_ < text_.size() && !accept(')')) {
            if (accept('|')) {
                all.emplace_back();
            } else if (depth < deepest && accept('(')) {
                const Pieces group = std::ranges::max(alternatives(depth + 1), {}, variety_of);
                repetitions(); // It is taken once.
                all.back().insert(all.back().end(), group.begin(), group.end());
            } else {
                const Piece piece{(accept('[') ? bracketed() : one_letter()) & allowed_, repetitions()};
                if (piece.letters.any()) all.back().push_back(piece);
            }
        }
        return all;
    }

private:
    bool accept(char sign) {
        const bool found = at_ < text_.size() && text_[at_] == sign;
        at_ += found ? 1 : 0;
        return found;
    }

    char take() {
        accept('\\');
        return at_ < text_.size() ? text_[at_++] : '\0';
    }

    Letters one_letter() {
        const char letter = take();
        return letters_from(letter, letter);
    }

    Letters bracketed() {
        const bool excluded = accept('^');
        Letters letters;
        while (at_ < text_.size() && !accept(']')) {
            const char first = take();
            const bool is_range = text_.compare(at_, 2, "-]") != 0 && accept('-');
            letters |= letters_from(first, is_range ? take() : first);
        }
        return excluded ? ~letters : letters;
    }

    Range repetitions() {
        if (accept('?')) return {constant(0), constant(1)};
        if (accept('*')) return {constant(0), {}};
        if (accept('+')) return {constant(1), {}};
        if (!accept('{')) return {constant(1), constant(1)};
        std::vector<std::string> bounds(1);
        for (int depth = 0; at_ < text_.size() && !accept('}');) {
            const char c = take();
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (c == ',' && depth == 0)
                bounds.emplace_back();
            else
                bounds.back() += c;
        }
        return {bound_in(bounds.front()), bound_in(bounds.back())};
    }

    Letters allowed_;
    std::string text_;
    std::size_t at_ = 0;
};

} // namespace

Item item_matching(std::string_view pattern, bool is_token) {
    const std::vector<Pieces> all = PatternParser(pattern, letters_from(is_token ? '!' : ' ', '~')).alternatives();
    Item item;
    if (std::ranges::all_of(all, [](const Pieces& pieces) { return only_word_of(pieces).has_value(); }))
        for (const Pieces& pieces : all) item.choices.push_back(*only_word_of(pieces));
    else
        item.pieces = std::ranges::max(all, {}, variety_of);
    if (is_token && item.pieces.size() == 1 && item.pieces[0].length.low.is_false())
        item.pieces[0].length.low = constant(1);
    return item;
}

Range length_of(const Item& item) {
    Range sum{constant(0), constant(0)};
    for (const Piece& piece : item.pieces)
        sum = {combined("+", sum.low, piece.length.low), combined("+", sum.high, piece.length.high)};
    for (const std::string& choice : item.choices) sum.high = combined("max", sum.high, constant(choice.size()));
    return sum;
}

} // namespace puri::learn
