#pragma once

#include <map>
#include <string>
#include <string_view>

namespace puri::hunt {

/// What some valid inputs look like, where no spec and no validator tell what is valid. An input is taken as a row of
/// pieces: numbers, runs of letters, and single other characters. A piece's place is its own kind with those of its two
/// neighbours.
class Form {
public:
    void add(std::string_view valid_input);

    /// Whether each piece of `input` has a place that valid inputs have, and each number lies among those seen there.
    bool is_kept_by(std::string_view input) const;

private:
    /// By their length and then their digits, so that "05" is not "5".
    using Digits = std::pair<std::size_t, std::string>;

    struct Seen {
        Digits least;
        Digits most;
        bool has_leading_zero = false;
    };

    std::map<std::string, Seen> by_place_;
};

} // namespace puri::hunt
