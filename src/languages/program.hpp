#pragma once

#include "languages/language.hpp"
#include "process/executable.hpp"

namespace puri::run {

/// A source that is ready to run. Cheap to copy.
struct Program : Executable {
    Source source;
    Language language;
    std::shared_ptr<const std::string> text; ///< As it was built.
    bool reads_source = false;               ///< Its tools were given the user's own file, and not a copy.
    std::string traced_name;                 ///< The name of its file in stack traces.
    std::string standard; ///< The flag of the language's standard that compiled it, if one had to be chosen.
};

} // namespace puri::run
