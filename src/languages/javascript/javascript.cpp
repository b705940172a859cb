#include "build/fork_server.hpp"
#include "languages/built_in.hpp"
#include "languages/error_text.hpp"

#include <algorithm>
#include <array>

namespace puri::run {
namespace {

/// Whether it loads a module that is not Node's own.
bool loads_other_files(const Code& code) {
    constexpr std::array own{"assert", "buffer", "child_process", "console", "crypto",   "events", "fs",
                             "os",     "path",   "perf_hooks",    "process", "readline", "stream", "string_decoder",
                             "timers", "url",    "util",          "v8",      "vm"};
    return code.find("require(path") || code.find("require(__dirname") ||
           std::ranges::any_of(code.literals(), [&](std::string_view name) {
               const std::string_view before = code.before(name);
               const bool loaded = before.ends_with("require(") || before.ends_with("from") ||
                                   before.ends_with("import(") || before.ends_with("import");
               return loaded && !name.starts_with("node:") &&
                      std::ranges::count(own, name.substr(0, name.find('/'))) == 0;
           });
}

bool is_module(const Code& code) {
    return code.find("export") || (code.find("import") && !code.find("import(")) ||
           (code.find("await") && !code.find("require") && !code.find("async"));
}

class JavaScript final : public Family {
public:
    JavaScript()
        : Family({.name = "javascript",
                  .rows = "languages/javascript/javascript.yaml",
                  .tools = "node",
                  .package = "nodejs",
                  .needs = {.folder_variables = "NODE_PATH"},
                  .quoting = {.long_quotes = "`"},
                  .preference = 6,
                  .calls_main = false,
                  .any_space = true}) {}

    /// A package.json in any folder above decides what a .js file is. A judge has none, so the code itself must tell.
    void prepare(Job& job) const override {
        const Code code(job.text, traits.quoting);
        // A problem's program may keep data beside itself. A solution has none on a judge.
        const bool reads_beside = !job.source.snapshot && (code.find("__dirname") || code.find("import.meta"));
        job.stays_in_place = reads_beside || loads_other_files(code);
        if (!job.stays_in_place && job.source.file.extension() == ".js")
            job.copy_name = job.source.file.stem().native() + (is_module(code) ? ".mjs" : ".cjs");
    }

    Notes run_mistakes(const Code& code, const Result& /*result*/) const override {
        const auto line = code.line_of("readFileSync(", {"trim", "trimEnd", "split", "Number", "parseInt", "BigInt"});
        return line ? Notes{Note("kept-newline", "s.trim()").at(line)} : Notes{};
    }

    void finish(const Job& job, Program& program) const override {
        const fs::path& host =
            *program.folders.emplace_back(installed({{"languages/javascript/host.cjs", "host.cjs"}}));
        serve_script_with(host / "host.cjs", job, program);
        program.shares_process = true;
    }

    const functions::Caller* caller() const override { return &functions::javascript_caller(); }

    /// The headline is the last line before the frames.
    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        const auto frames = errors.find("\n    at ");
        if (frames == nowhere) return std::nullopt;
        const auto name = errors.rfind("\nError", frames) != nowhere ? errors.rfind("\nError", frames) + 1
                                                                     : errors.rfind("Error: ", frames);
        return explained(line_around(errors, name == nowhere ? frames : name),
                         {{"call stack size", Note("deep-recursion")},
                          {"by zero", Note("division-by-zero")},
                          {"Cannot find module", Note("missing-library")},
                          {"Cannot find package", Note("missing-library")},
                          {"ENOENT", Note("uses-files")},
                          {"of undefined", Note("missing-value")}})
            .at(first_line_in(errors.substr(frames), file));
    }
};

} // namespace

const Family& javascript_family() {
    static const JavaScript javascript;
    return javascript;
}

} // namespace puri::run
