#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "report/problem.hpp"

namespace puri::cli {

int list(const Options& options) {
    print(report::problem_list(catalog::built_ins(), style_of(options)));
    return 0;
}

} // namespace puri::cli
