#include "run/build/job.hpp"
#include "run/languages/trace.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>

namespace puri::run {
namespace {

BuildFolder support() {
    return installed({{"run/sitecustomize.py", "sitecustomize.py"},
                      {"run/check_syntax.py", "check-syntax.py"},
                      {"run/fork_server.py", "fork-server.py"}});
}

/// The interpreter behind a version manager's shim, which would cost more than most runs.
fs::path behind_shim(const fs::path& shim) {
    static std::mutex mutex;
    static std::map<fs::path, fs::path> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(shim)) {
        const Result result = run_tool({{shim, "-c", "import sys; sys.stdout.write(sys.executable)"}, {}});
        expect_success(shim, result);
        known[shim] = result.output;
    }
    return known[shim];
}

class Python final : public Family {
public:
    Python()
        : Family({.name = "python",
                  .quoting = {.line_comment = "#", .block_comments = false, .triple_quotes = true},
                  .preference = 5,
                  .long_integers = true}) {}

    void prepare(Job& job) const override {
        std::string& interpreter = job.language.run[0];
        if (fs::path(interpreter).parent_path().filename() == "shims") interpreter = behind_shim(interpreter);
        const std::string two_lines = job.text.substr(0, job.text.find('\n', job.text.find('\n') + 1));
        if (!contains(two_lines, "coding:") && !contains(two_lines, "coding=")) job.force_utf8();
    }

    Result compile(const Job& job, const fs::path& folder) const override {
        if (!job.language.compile.empty()) return Family::compile(job, folder);
        const BuildFolder scripts = support();
        return run_tool({{job.language.run[0], "-ES", *scripts / "check-syntax.py", job.file(folder)}, {}});
    }

    void finish(const Job& job, Program& program) const override {
        const fs::path& scripts = *program.folders.emplace_back(support());
        const char* users_path = std::getenv("PYTHONPATH");
        Words& environment = program.plain.environment;
        environment.push_back("PYTHONPATH=" + scripts.native() + (users_path ? std::string(":") + users_path : ""));
        environment.push_back("PURI_SOURCE_FOLDER=" + job.users_folder().native());
        serve_script_with(scripts / "fork-server.py", program);
    }

    Notes build_mistakes(const Code& code, std::string_view log) const override {
        Notes notes;
        if (const auto at = code.find(">>>")) add(notes, Note("pasted-prompt").at(code.line_at(*at)));
        add(notes, meaning_of(log, {{"SyntaxError: f-string", Note("f-string")},
                                    {"TabError", Note("mixed-indentation")},
                                    {"Missing parentheses in call to 'print'", Note("python-2")}}));
        return notes;
    }

    /// The headline is the first line after the indented frames, of which the deepest comes last.
    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        const std::string_view trace = from(errors, errors.rfind("Traceback (most recent call last):"));
        const auto lines = split_lines(from(trace, trace.find('\n') + 1));
        const auto headline = std::ranges::find_if(lines, [](std::string_view line) { return !line.starts_with(' '); });
        if (headline == lines.end()) return std::nullopt;
        return explained(*headline, {{"RecursionError", Note("recursion-limit")},
                                     {"set_int_max_str_digits", Note("digit-limit")},
                                     {"ModuleNotFoundError", Note("missing-library")},
                                     {"IndexError: pop", Note("nothing-left")},
                                     {"IndexError", Note("index-out-of-range")},
                                     {"EOFError", Note("nothing-left")},
                                     {"invalid literal", Note("input-format")},
                                     {"values to unpack", Note("input-format")},
                                     {"ZeroDivision", Note("division-by-zero")},
                                     {"FileNotFound", Note("uses-files")}})
            .at(last_line_in(trace, file, "\", line "));
    }

    bool is_broken_code(std::string_view last_line) const override {
        constexpr std::array faults{"NameError", "SyntaxError", "ImportError", "ModuleNotFoundError",
                                    "AttributeError: module"};
        return std::ranges::any_of(faults, [&](const char* fault) { return last_line.starts_with(fault); });
    }
};

} // namespace

const Family& python_family() {
    static const Python python;
    return python;
}

} // namespace puri::run
