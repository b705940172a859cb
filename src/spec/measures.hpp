#pragma once

#include "spec/spec.hpp"

#include <map>

namespace puri::spec {

/// What can be said of a valid input in the spec's own names, such as n, max(a) and len(s).
struct Measures {
    std::map<std::string, std::int64_t> numbers;
    std::map<std::string, bool> facts; ///< Such as sorted(a).
};

/// Empty for an invalid input.
Measures measures_of(const Spec& spec, std::string_view input);

} // namespace puri::spec
