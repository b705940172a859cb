#pragma once

#include "run/build.hpp"
#include "run/cache.hpp"
#include "run/tool.hpp"

namespace puri::run {

/// One source on its way to a Program. build.cpp does what all languages share; the rest is declared below.
struct Job {
    Source source;
    Language language; ///< With the absolute paths of its tools.
    Flavor flavor = Flavor::normal;
    std::string text;      ///< The source, as its tools can read it.
    std::string copy_name; ///< Empty if they are given the user's own file, and else the name of a copy of `text`.
    std::string main_class;

    fs::path users_folder() const { return fs::absolute(source.file).parent_path(); }

    /// The file that the tools are given, for a build in `folder`.
    fs::path file(const fs::path& folder) const {
        return copy_name.empty() ? fs::absolute(source.file) : folder / "source" / copy_name;
    }

    /// The language's flags, then the source's.
    Words flags() const;

    /// The language's `compile` with `flags` before the source.
    Command compile_command(const fs::path& folder) const;

    /// What the placeholders stand for, for a build in `folder`.
    Blanks blanks(const fs::path& folder) const;

    Command command(Words words, const fs::path& folder) const {
        return filled({std::move(words), {}}, blanks(folder));
    }
};

/// Throws an Error if a tool that failed in `folder` did so on a full disk.
void expect_free_space(const Result& result, const fs::path& folder);

/// Throws an Error that quotes `tool` unless it has succeeded.
void expect_success(const std::string& tool, const Result& result);

/// Whether a compiler took the source, and its linker then failed.
bool is_link_failure(const Result& result);

/// A cached folder that holds files from assets/, each given as its name there and its name in the folder.
/// `then`, if it has words, is run once with that folder as {build}.
Built installed(const Blanks& assets, const Words& then = {});

/// Compiles C or C++ into `folder`, under each of the language's standards until one fits.
Result compile_native(const Job& job, const fs::path& folder);
Result compile_rust(const Job& job, const fs::path& folder);
/// Each `finish` gives a program what its language needs besides the table's commands, such as a warm start.
void finish_native(Program& program);
/// Precompiles the headers that the builds so far have had to read.
void precompile_headers(const std::function<void()>& before);

/// The interpreter behind a version manager's shim, which would cost more than most runs. Any other is returned as is.
fs::path real_python(const fs::path& tool);
Result check_python(const Job& job, const fs::path& folder);
void finish_python(const Job& job, Program& program);

void finish_javascript(Program& program);
void finish_java(const Job& job, Program& program);

} // namespace puri::run
