#pragma once

#include "text/message.hpp"

#include <span>
#include <string>
#include <string_view>

namespace puri::spec {

/// How far a draft's bounds go beyond the values in the samples.
enum class Widening {
    guessed, ///< Widened to round numbers, each marked by a comment for the user to correct.
    seen,    ///< Strictly within the values and counts seen, with the relations that always held.
    loose,   ///< Down to 0 or 1, keeping only trees and permutations: for shrinking under a validator.
};

/// The text of a spec that accepts every sample, with comments in `lang`. Where no shape explains the samples, it
/// describes them as mere lines of text. Throws an Error if no spec can accept them, as when one is not ASCII.
/// Near-linear in the samples' size: the shape is searched for with a fixed amount of work.
std::string draft(std::span<const std::string> samples, Widening bounds, Lang lang = Lang::en);

/// The comment that marks a line as a guess, for a SpecWriter.
Message guess_comment(const Message& grounds);

/// What starts the comment beside each guess.
Message guess_mark();

/// Whether a comment of `spec` still marks a guess, in either language.
bool holds_guesses(std::string_view spec);

} // namespace puri::spec
