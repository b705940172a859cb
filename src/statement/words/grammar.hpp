#pragma once

#include "statement/words/formula.hpp"

#include <optional>
#include <set>
#include <span>

namespace puri::statement {

using Names = std::set<std::string, std::less<>>;

/// Takes formulas from the start of a text whose notation has been made plain. What fails to parse takes nothing.
class Grammar {
public:
    /// `known` tells NM, the product, from a name. `⟨v3⟩` in the text stands for `held[3]`.
    Grammar(std::string_view text, const Names& known, std::span<const Formula> held = {})
        : rest(text), known_(known), held_(held) {}

    /// `1 <= a, b <= n` gives the operation "all" of its four comparisons.
    std::optional<Formula> take_comparisons();

    std::optional<Formula> take_value();

    /// A number, a name with its indexes, or something in brackets.
    std::optional<Formula> take_atom();

    std::string_view rest;

private:
    bool take(std::string_view sign);
    std::string take_sign(std::string_view signs);
    Formulas take_operands(bool may_be_several);
    std::optional<Formula> take_product();
    std::optional<Formula> take_power();
    std::optional<Formula> take_number();
    std::optional<Formula> take_quoted();
    std::optional<Formula> take_enclosed();
    std::optional<Formula> take_name();
    std::optional<Formulas> take_list(std::string_view closing);
    std::string_view name_at_start() const;

    const Names& known_;
    std::span<const Formula> held_;
    int depth_ = 0;
};

} // namespace puri::statement
