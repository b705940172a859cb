#include "catalog/folder.hpp"

namespace puri::catalog {

judge::Problem read_folder(const fs::path& folder) {
    judge::Problem problem{.name = folder, .title = verbatim(folder)};
    if (const auto spec = folder / "input.spec"; fs::exists(spec)) problem.spec = {spec, read_text(spec)};
    return problem;
}

} // namespace puri::catalog
