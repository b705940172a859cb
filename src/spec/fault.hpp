#pragma once

#include "spec/walk.hpp"

namespace puri::spec {

// Why an input is invalid, in words. Each is asked while the walk still stands at the fault.

/// The value about to be read, with its passes and position: "a[2][3]".
std::string label(const Walk& walk, const Item& item);

Message wrong_value(Walk& walk, const Item& item, std::string_view token);
Message not_a_tree(const Walk& walk, const Item& item, std::string_view token);
Message wrong_node_count(Walk& walk, const Item& item, std::size_t nodes);
Message wrong_node(Walk& walk, const Item& item, std::int64_t value);
Message broken_condition(Walk& walk, const Expr& condition);
Message input_ends_before(const std::string& label);
Message line_ends_before(const std::string& label);
Message stray_space_before(const std::string& label);
Message extra_word(Walk& walk, const Statement& line, std::string_view word);
Message extra_line();
Message no_closing_line(const Statement& loop);
Message too_few_passes(Walk& walk, const Statement& loop, std::int64_t passes);
Message too_many_passes(Walk& walk, const Statement& loop);

/// What to do about a word that holds another separator than a space; empty otherwise.
Message input_advice(std::string_view input, std::size_t offset);

} // namespace puri::spec
