#pragma once

#include "text/yaml.hpp"

namespace puri {

/// $XDG_CONFIG_HOME/puri/settings.yaml, which need not exist.
fs::path settings_file();

/// The settings in `file`, or none if it is missing. Throws an Error for a later version or an unknown key.
Yaml read_settings(const fs::path& file);

} // namespace puri
