#pragma once

#include "diagnose/why/edit_search.hpp"
#include "diagnose/why/location.hpp"

#include <future>

namespace puri::diagnose {

/// The rows of a source's Outline, to come. Empty for a language without a Dialect.
using Parsing = std::shared_future<std::string>;

/// Follows the solution's build, since a core is then free until the problem's programs are built too.
Parsing start_parsing(std::shared_future<std::variant<run::Program, run::CompileError>> building);

/// A failure, and all that is known about it.
struct Case {
    const run::Program& solution;
    Parsing parsing;
    const hunt::Terms& terms;
    const judge::Trial& counterexample;
    std::optional<spec::Recipe> recipe; ///< Of the input that failed first.
    const Notes& hints;
    const MetInputs& met; ///< Setup::judged must add to it.
    bool confines_edits = true;
    Verify verify;
};

/// The lines that are likeliest to be at fault. At the workers' deadline it returns what it has.
Location locate(hunt::Workers& workers, const Case& failure);

} // namespace puri::diagnose
