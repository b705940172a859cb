#pragma once

#include "spec/spec.hpp"

#include <map>

namespace puri::spec {

/// Something that can be said of a valid input, in the spec's own names.
struct Measure {
    enum class Kind {
        size,  ///< A number that says how many of something follow.
        value, ///< Any other single number.
        length,
        total_length, ///< Of a list of texts.
        letter_count,
        least,
        greatest,
        sum,
        distinct, ///< 1 if so, and else 0. So is the next.
        sorted,
    };

    std::string name;
    Kind kind = Kind::value;
    char letter = 0;

    auto operator<=>(const Measure&) const = default;

    bool is_truth() const { return kind == Kind::distinct || kind == Kind::sorted; }
    bool counts() const { return kind == Kind::size || kind == Kind::length || kind == Kind::total_length; }

    /// As in the spec language: n, max(a) or len(s).
    std::string formula() const;
};

using Measures = std::map<Measure, std::int64_t>;

/// Empty for an invalid input.
Measures measures_of(const Spec& spec, std::string_view input);

} // namespace puri::spec
