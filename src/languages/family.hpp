#pragma once

#include "build/dependencies.hpp"
#include "code/code.hpp"
#include "languages/program.hpp"
#include "notes/note.hpp"
#include "process/result.hpp"

#include <span>

namespace puri::functions {
class Caller;
}

namespace puri::run {

class Dialect;
struct Job;

struct Traits {
    std::string_view name;
    std::string_view tools;   ///< Those of its commands that Debian has.
    std::string_view package; ///< That holds them, if it is not named after each.
    Quoting quoting;
    int preference = 9;           ///< Among a problem's programs, the lowest is likeliest to build and to run fast.
    bool needs_utf8 = false;      ///< Its tools refuse other bytes even in a comment, where Korean editors leave them.
    bool log_names_file = true;   ///< A log that does not name the source tells of a broken toolchain.
    bool has_sanitizers = false;  ///< Whether it can be built with them.
    bool has_coverage = false;    ///< Whether it can be built instrumented.
    bool long_integers = false;   ///< They never overflow.
    bool calls_main = true;       ///< A function named `main` runs by itself.
    bool any_space = false;       ///< Every space of Unicode separates words.
    std::string_view dead_thread; ///< What its runtime writes when an error ends a thread.
};

/// All that is special to a built-in language, and so to each row of the table that is `like` it. Every language has
/// one file in this folder, and one more for a Dialect or a Caller. This class itself serves the rows that are like
/// none.
class Family {
public:
    explicit Family(const Traits& facts) : traits(facts) {}
    virtual ~Family() = default;

    const Traits traits;

    // Building, in this order.

    /// Whether the source tells its tools that it is in another encoding than UTF-8.
    virtual bool declares_encoding(std::string_view /*text*/) const { return false; }
    /// Adjusts the tools, the text or the name under which it is compiled.
    virtual void prepare(Job& /*job*/) const {}
    /// What bears on a build besides its command and its files.
    virtual Words surroundings(const Job& /*job*/) const { return {}; }
    virtual Result compile(const Job& job, const fs::path& folder) const;
    /// What the source lacks for a start, though the compiler was content with it.
    virtual std::optional<std::string> missing_entry(const Job& /*job*/, const fs::path& /*folder*/) const {
        return std::nullopt;
    }
    virtual Dependencies dependencies(const Job& /*job*/, const fs::path& /*folder*/) const {
        return std::vector<fs::path>();
    }
    /// Gives a program what it needs besides the table's commands, such as a warm start.
    virtual void finish(const Job& /*job*/, Program& /*program*/) const {}

    // Explaining.

    /// Why `code` does not compile, where the compiler's `log` on `file` would not tell a learner.
    virtual Notes build_mistakes(const Code& /*code*/, std::string_view /*log*/, std::string_view /*file*/) const {
        return {};
    }
    /// The error that ended a program or one of its threads, with its line in `file`, if `errors` reports one.
    virtual std::optional<Note> uncaught(std::string_view /*errors*/, std::string_view /*file*/) const {
        return std::nullopt;
    }
    /// Whether an error with this last line would have come on any input, as a misspelt name does.
    virtual bool is_broken_code(std::string_view /*last_line*/) const { return false; }
    /// What in `code` may explain a failed run.
    virtual Notes run_mistakes(const Code& /*code*/, const Result& /*result*/) const { return {}; }
    /// Whether `code` may well depend on something that a warm server fixes for all its runs.
    virtual bool varies_between_starts(const Code& /*code*/) const { return false; }
    /// Null unless its sources can be parsed and rewritten.
    virtual const Dialect* dialect() const { return nullptr; }
    /// Null unless its functions can be called.
    virtual const functions::Caller* caller() const { return nullptr; }
};

const Family& c_family();
const Family& cpp_family();
const Family& python_family();
const Family& java_family();
const Family& javascript_family();
const Family& rust_family();
const Family& go_family();

const Language& scripts_language();

std::span<const Family* const> built_in_families();

/// That of the built-in language `name`, or else the plain one.
const Family& family_named(std::string_view name);

} // namespace puri::run
