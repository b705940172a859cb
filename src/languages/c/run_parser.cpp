// The command that starts the libclang program.

#include "languages/c/c.hpp"

namespace puri::run {

Result run_parser(const Job& job, const fs::path& folder, const std::string& action, const Words& arguments) {
    const fs::path parser = own_program("puri-outline");
    const bool is_cpp = language_of(job.source).family == &cpp_family();
    Words language{"-w", "-x", is_cpp ? "c++" : "c"};
    if (!job.tools.standards.empty()) language.push_back(job.tools.standards.front());
    Words flags{"-iquote", job.users_folder()};
    for (const std::string& flag : job.tools.compile + job.flags()) {
        if (flag.starts_with("-std=") || flag.ends_with("signed-char")) language.push_back(flag);
        if (flag.starts_with("-D") || flag.starts_with("-I")) flags.push_back(flag);
    }
    for (const std::string& macro : job.source.macros) flags.push_back("-D" + macro);
    for (const fs::path& path : job.source.include_paths) flags.push_back("-I" + fs::absolute(path).native());
    Command command =
        job.command(Words{parser, action, "{source}"} + arguments + language + flags + job.preamble, folder);
    command.allow_reading(parser);

    const auto header = is_cpp ? heavy_standard_header(job) : std::nullopt;
    if (!header) return run_tool(command);
    // The headers come with the compiler, so its version stands for theirs.
    const Support support{{{"all.hpp", fmt::format("#include <{}>\n", *header)},
                           {"compiler.txt", version_stamp(job.tools.compile.at(0))}},
                          {Words{parser, "precompile", "{build}/all.hpp", "{build}/all.pch"} + language}};
    const BuildFolder found = precompile(support);
    if (!found) return run_tool(command);
    command.allow_reading(*found);
    const Result result = run_tool(command + Words{"-include-pch", *found / "all.pch", "-Xclang", "-fno-validate-pch"});
    return result.ok() ? result : run_tool(command);
}

} // namespace puri::run
