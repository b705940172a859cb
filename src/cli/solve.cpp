#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace puri::cli {

int solve(const Options& options) {
    const judge::Problem problem = catalog::find(*options.problem);
    Scanner input(input_file(options));
    note_past_judge(options, problem.built_in->solve(input, print));
    return 0;
}

} // namespace puri::cli
