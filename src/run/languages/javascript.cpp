#include "run/build/job.hpp"
#include "run/languages/trace.hpp"

namespace puri::run {
namespace {

class JavaScript final : public Family {
public:
    JavaScript()
        : Family({.name = "javascript", .quoting = {.long_quotes = "`"}, .preference = 6, .any_space = true}) {}

    void finish(const Job& /*job*/, Program& program) const override {
        serve_script_with(*program.folders.emplace_back(installed({{"run/host.cjs", "host.cjs"}})) / "host.cjs",
                          program);
        program.shares_process = true;
    }

    /// The headline is the last line before the frames.
    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        const auto frames = errors.find("\n    at ");
        if (frames == nowhere) return std::nullopt;
        const auto name = errors.rfind("Error: ", frames);
        return explained(line_around(errors, name == nowhere ? frames : name),
                         {{"call stack size", Note("deep-recursion")},
                          {"by zero", Note("division-by-zero")},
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
