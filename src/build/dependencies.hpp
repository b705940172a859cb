#pragma once

#include "build/cache.hpp"

#include <optional>

namespace puri::run {

/// The files besides its source on which a build depends, those that must not exist among them.
/// Nothing if they cannot be told.
using Dependencies = std::optional<std::vector<fs::path>>;

/// Like Cache::find_or_make, for a build that learns only from its compiler what it depends on. An entry is used for
/// as long as none of those files has changed, appeared or gone. One without Dependencies is not kept.
BuildFolder find_current_or_make(Key key, const std::function<Dependencies(const fs::path&)>& make);

/// The prerequisites in a rule for make, as compilers write it under -MD.
std::vector<fs::path> prerequisites_in(std::string_view rule);

/// The files that an entry was made from, as far as they exist.
std::vector<fs::path> dependencies_of(const BuildFolder& entry);

} // namespace puri::run
