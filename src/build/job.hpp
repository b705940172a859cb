#pragma once

#include "build/dependencies.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "process/tool.hpp"

namespace puri::run {

enum class Flavor { normal, sanitized, instrumented, rewritten, outlined };

/// One source on its way to a Program. build.cpp does what all languages share, and its Family the rest.
struct Job {
    Source source;
    Language language; ///< With the absolute paths of its tools.
    Flavor flavor = Flavor::normal;
    std::string text;      ///< The source, as its tools can read it.
    std::string own_text;  ///< The same without the call that a function gets.
    std::string copy_name; ///< Empty if they are given the user's own file, and else the name of a copy of `text`.
    bool stays_in_place = false;    ///< It needs the files beside it, so a snapshot is no reason for a copy.
    std::string main_class;         ///< What {class} stands for in the table's commands.
    std::optional<Sandbox> sandbox; ///< Of a confined source: its toolchain and its own files.
    Words preamble;                 ///< Flags that make a compiler of C++ read headers before the source.
    BuildFolder support;            ///< Where those are.

    /// Replaces the bytes of `text` that are not UTF-8.
    void force_utf8();

    fs::path users_folder() const { return fs::absolute(source.file).parent_path(); }

    /// The file that the tools are given, for a build in `folder`.
    fs::path file(const fs::path& folder) const {
        return copy_name.empty() ? fs::absolute(source.file) : folder / "source" / copy_name;
    }

    Words flags() const { return language.flags + source.flags; }

    /// The language's `compile` with `flags` before the source.
    Command compile_command(const fs::path& folder) const;

    /// What the placeholders stand for, for a build in `folder`.
    Replacements placeholders(const fs::path& folder) const;

    /// A step of a build in `folder`. Whatever reads the source must be started by one, or it escapes the sandbox.
    Command command(Words words, const fs::path& folder) const;
};

/// Throws an Error if a tool that failed in `folder` did so on a full disk.
void expect_free_space(const Result& result, const fs::path& folder);

/// An Error that quotes what `tool` said as it failed.
Error does_not_work(const std::string& tool, const Result& result);

/// Throws that Error unless `tool` has succeeded.
void expect_success(const std::string& tool, const Result& result);

/// Whether a compiler took the source, and its linker then failed.
bool is_link_failure(const Result& result);

/// A cached folder that holds files from assets/, each given as its name there and its name in the folder.
/// `then`, if it has words, is run once with that folder as {build}.
BuildFolder installed(const Replacements& assets, const Words& then = {});

/// Gives a script a warm start: the plain one, with the interpreter given `server` before the source.
void serve_script_with(const fs::path& server, Program& program);

} // namespace puri::run
