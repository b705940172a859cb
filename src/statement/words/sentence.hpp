#pragma once

#include "statement/phrases.hpp"
#include "statement/words/grammar.hpp"
#include "text/words.hpp"

namespace puri::statement {

/// How a page writes its formulas.
struct Notation {
    bool has_parameters = false; ///< Names are those of a program, so `num_list` has no subscript.
    bool is_flattened = false;   ///< A browser has copied 10^5 as 105.
    Replacements nouns;          ///< Korean nouns that name columns, each with a name that a formula can hold.
};

/// `text` with its formulas in ASCII and its subscripts in brackets: `1 <= A[i] <= 2*10^(5)`.
std::string in_plain_notation(std::string text, const Notation& notation);

/// `line`, cut after each full stop.
std::vector<std::string> sentences_in(const std::string& line);

/// A sentence in which each formula is replaced by a mark such as ⟨s3⟩, so that phrases can be matched around them.
/// The letter gives its sort: a subject, a value, words, a list, a relation, or a quantifier such as `1 <= i <= N`.
struct MarkedSentence {
    std::string text;
    Formulas formulas;

    MarkedSentence(const std::string& sentence, const Notation& notation, const Names& known);

    /// The conditions that a phrase of this sentence stands for.
    Formulas meaning_of(const Match& match) const;
};

/// What a sentence says about the input.
struct Claims {
    Formulas conditions;
    bool are_complete = false; ///< Every word was understood, or plainly promises nothing.
};

/// Reads a sentence as subjects followed by what is said of them. `subjects` are those of the sentence before it on
/// the same line, and become its own.
Claims claims_of(const MarkedSentence& sentence, Formulas& subjects);

} // namespace puri::statement
