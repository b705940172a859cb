#pragma once

#include "text/error.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace puri::spec {

struct Syntax;

/// A checked spec: cheap to copy, and safe to share between threads.
using Spec = std::shared_ptr<const Syntax>;

constexpr std::size_t most_spec_bytes = 64 << 10;

/// Throws an Error with the place and advice. `origin` names the spec in messages.
Spec parse(std::string_view text, std::string origin = "spec");

enum class Layout {
    forgiving, ///< As editors and judges' own data leave it.
    exact,     ///< As puri writes it.
};

/// Why `input` is invalid, if it is. Throws an Error if an expression of the spec has no value on it.
std::optional<Error> validate(const Spec& spec, std::string_view input, Layout layout = Layout::forgiving,
                              const std::string& origin = "input");

/// A valid input in the exact layout; nothing for an invalid one.
std::optional<std::string> tidy(const Spec& spec, std::string_view input);

} // namespace puri::spec
