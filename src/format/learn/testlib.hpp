#pragma once

#include "format/learn/format.hpp"
#include "format/learn/syntax.hpp"

#include <span>

namespace puri::learn {

// What testlib's reading calls mean.

/// Whether `call` reads a number or text, and not just what stands between them.
bool reads_value(const Expr& call);

/// Whether it reads a space or a line break.
bool reads_gap(const Expr& call);

bool reads_whole_line(const Expr& call);
bool asks_for_the_end(const Expr& call);

/// Rewrites each call of `readChar` as the call that reads the same as a token, a space or a line break.
/// In a function that looks for white space itself, a call with no argument stays, and the reader passes over it.
void spell_out_read_char(Program& program);

/// The item that a call of `function` reads. The arguments do not include the stream.
Item item_read_by(std::string_view function, std::span<const Value> arguments);

} // namespace puri::learn
