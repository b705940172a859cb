#include "hunt/shrink/form.hpp"

#include <algorithm>
#include <cctype>

namespace puri::hunt {
namespace {

/// '1' for a digit, 'a' or 'A' for a letter, and anything else for itself.
char kind_of(unsigned char c) {
    return std::isdigit(c) != 0 ? '1' : std::islower(c) != 0 ? 'a' : std::isupper(c) != 0 ? 'A' : static_cast<char>(c);
}

struct Piece {
    std::string place;
    std::string digits; ///< Empty unless it is a number.

    bool has_leading_zero() const { return digits.size() > 1 && digits[0] == '0'; }
};

/// The piece that starts at `at`, which then moves past it.
Piece take_piece(std::string_view input, std::size_t& at) {
    const std::size_t begin = at;
    const char kind = kind_of(input[at++]);
    while ((kind == '1' || kind == 'a' || kind == 'A') && at < input.size() && kind_of(input[at]) == kind) ++at;
    return {{begin == 0 ? '\0' : kind_of(input[begin - 1]), kind, at == input.size() ? '\0' : kind_of(input[at])},
            kind == '1' ? std::string(input.substr(begin, at - begin)) : ""};
}

} // namespace

void Form::add(std::string_view valid_input) {
    for (std::size_t at = 0; at < valid_input.size();) {
        const Piece piece = take_piece(valid_input, at);
        const Digits digits{piece.digits.size(), piece.digits};
        Seen& seen = by_place_.try_emplace(piece.place, Seen{digits, digits}).first->second;
        seen = {std::min(seen.least, digits), std::max(seen.most, digits),
                seen.has_leading_zero || piece.has_leading_zero()};
    }
}

bool Form::is_kept_by(std::string_view input) const {
    for (std::size_t at = 0; at < input.size();) {
        const Piece piece = take_piece(input, at);
        const Digits digits{piece.digits.size(), piece.digits};
        const auto seen = by_place_.find(piece.place);
        if (seen == by_place_.end() || digits < seen->second.least || digits > seen->second.most ||
            (piece.has_leading_zero() && !seen->second.has_leading_zero))
            return false;
    }
    return true;
}

} // namespace puri::hunt
