#include "languages/family.hpp"

#include "build/job.hpp"

#include <array>

namespace puri::run {

Result Family::compile(const Job& job, const fs::path& folder) const {
    return job.language.compile.empty() ? Result{} : run_tool(job.compile_command(folder));
}

std::span<const Family* const> built_in_families() {
    static const std::array all{&c_family(),          &cpp_family(),  &python_family(), &java_family(),
                                &javascript_family(), &rust_family(), &go_family()};
    return all;
}

const Family& family_named(std::string_view name) {
    for (const Family* family : built_in_families())
        if (family->traits.name == name) return *family;
    static const Family plain({.log_names_file = false});
    return plain;
}

} // namespace puri::run
