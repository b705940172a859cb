#pragma once

#include "spec/random.hpp"
#include "spec/spec.hpp"
#include "spec/tree.hpp"

#include <span>

namespace puri::spec {

/// A valid input a few small changes away from `input`, if one turns up. `texts` are worth putting into it.
std::optional<std::string> mutate(const Spec& spec, std::string_view input, Random& random,
                                  std::span<const std::string> texts = {});

/// `input` with a few more letters at the end of each text, as far as it stays valid.
std::optional<std::string> lengthen(const Spec& spec, std::string_view input, Random& random);

/// A valid input whose integers and letters can be set one at a time.
class Dials {
public:
    /// Nothing if the input is invalid.
    static std::optional<Dials> of(const Spec& spec, std::string input);

    const std::string& input() const { return input_; }
    std::size_t size() const { return dials_.size(); }
    bool is_letter(std::size_t dial) const { return tree_[dials_[dial].field].holds_text; }

    /// Of a letter, its code.
    std::int64_t value(std::size_t dial) const;

    /// The input with a dial as near to `wish` as its range allows, and lists fitted to their counts. Nothing if that
    /// breaks a condition, or changes nothing.
    std::optional<Dials> with(std::size_t dial, Wide wish) const;

private:
    Spec spec_;
    std::string input_;
    Tree tree_;
    std::vector<Cell> dials_; ///< For a text, `entry` counts letters.
};

} // namespace puri::spec
