#pragma once

#include "format/learn/format.hpp"

#include <functional>

namespace puri::learn {

/// A validator's words against an input. Nothing if it accepts it.
using Objection = std::function<std::optional<std::string>(const std::string& input)>;

/// The spec of the format that the testlib validator in `source` reads, with the conditions that its answers to a few
/// hundred short inputs bear out. Nothing if it accepts none of them. The same on every machine.
std::optional<std::string> learn_spec(std::string_view source, const Objection& objection);

} // namespace puri::learn
