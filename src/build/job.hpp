#pragma once

#include "build/source.hpp"
#include "build/support.hpp"
#include "process/tool.hpp"

namespace puri::run {

/// The commands of one language. docs/languages.md explains each field and the {placeholders}.
struct Toolchain {
    std::string name;
    Words extensions;
    Words compile;
    Words flags;
    Words standards;
    Words run;
    Words environment;
    std::string out_of_memory;
    bool warm = true;
};

/// What a source is built for.
enum class Flavor { normal, sanitized, instrumented, rewritten, outlined, watched };

/// One source, as it is given to its compiler.
struct Job {
    Source source;
    Toolchain tools; ///< With absolute paths.
    Flavor flavor = Flavor::normal;
    std::string text;      ///< The source, as its tools can read it.
    std::string own_text;  ///< The same without the code that calls a function.
    std::string copy_name; ///< The name of a copy of `text` for the tools. If empty, they get the user's own file.
    bool stays_in_place = false;    ///< It needs the files beside it, so a snapshot is no reason for a copy.
    bool log_names_file = true;     ///< A compile error always names the source, so any other failure is the tool's.
    std::string main_class;         ///< What {class} stands for in the commands.
    std::optional<Sandbox> sandbox; ///< For a confined source: it opens the toolchain and the source's own files.
    Words preamble;                 ///< Flags that make the compiler read other files before the source.
    BuildFolder support;            ///< Holds those files.

    /// Replaces the bytes of `text` that are not UTF-8.
    void force_utf8();

    std::size_t own_lines() const { return 1 + std::ranges::count(own_text, '\n'); }

    fs::path users_folder() const { return fs::absolute(source.file).parent_path(); }

    /// The file that the tools are given, for a build in `folder`.
    fs::path file(const fs::path& folder) const {
        return copy_name.empty() ? fs::absolute(source.file) : folder / "source" / copy_name;
    }

    Words flags() const { return tools.flags + source.flags; }

    /// The toolchain's `compile` with `flags` before the source.
    Command compile_command(const fs::path& folder) const;

    /// What the placeholders stand for, for a build in `folder`.
    Replacements placeholders(const fs::path& folder) const;

    /// A step of a build in `folder`. Whatever reads the source must be started by one, or it escapes the sandbox.
    Command command(Words words, const fs::path& folder) const;
};

} // namespace puri::run
