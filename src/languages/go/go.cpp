#include "languages/built_in.hpp"
#include "languages/error_text.hpp"

namespace puri::run {
namespace {

class Go final : public Family {
public:
    Go()
        : Family({.name = "go",
                  .rows = "languages/go/go.yaml",
                  .tools = "go",
                  .package = "golang-go",
                  .needs = {.folder_variables = "GOROOT"},
                  .quoting = {.long_quotes = "`"},
                  .preference = 3,
                  .needs_utf8 = true}) {}

    void prepare(Job& job) const override {
        job.copy_name = "main.go"; // Go skips files with names such as a_test.go.
        job.log_names_file = false;
    }

    Result compile(const Job& job, const fs::path& folder) const override {
        Command command = job.compile_command(folder);
        // Go will not work without a cache. Confined builds share one of their own, and never touch the user's.
        if (const bool can_cache = Cache().writable(); !can_cache || job.sandbox) {
            const fs::path cache = (can_cache ? Cache::usual_folder() : folder).parent_path() / "go";
            make_folders(cache);
            command.environment.push_back("GOCACHE=" + cache.native());
            command.allow_writing(cache);
        }
        return job.tools.compile.empty() ? Result{} : run_tool(command);
    }

    std::optional<std::string> missing_entry(const Job& job, const fs::path& folder) const override {
        if (find_tool(job.command(job.tools.run, folder).words[0])) return std::nullopt;
        return "a program starts with `package main`";
    }

    Notes build_mistakes(const Code& /*code*/, std::string_view log, std::string_view file) const override {
        Notes notes;
        add(notes, missing_library(log, file, {"cannot find package", "no required module", " is not in "}));
        return notes;
    }

    Notes run_mistakes(const Code& code, const Result& /*result*/) const override {
        Notes notes;
        add(notes, file_opened_by(code, {"os.Open(", "os.Create(", "ReadFile("}));
        if (const auto line =
                code.line_of("ReadString(", {"TrimSpace", "TrimRight", "TrimSuffix", "Trim", "Fields", "Sscan"}))
            add(notes, Note("kept-newline", "strings.TrimSpace(s)").at(line));
        return notes;
    }

    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        if (errors.find("\ngoroutine ") == nowhere) return std::nullopt;
        const std::string_view trace = from(errors, std::min(errors.find("panic: "), errors.find("fatal error: ")));
        return explained(line_around(trace, 0), {{"stack overflow", Note("deep-recursion")},
                                                 {"index out of", Note("index-out-of-range")},
                                                 {"by zero", Note("division-by-zero")}})
            .at(first_line_in(trace, file));
    }
};

} // namespace

const Family& go_family() {
    static const Go go;
    return go;
}

} // namespace puri::run
