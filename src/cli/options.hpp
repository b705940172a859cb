#pragma once

#include "judge/any_order.hpp"
#include "process/channels/file_names.hpp"
#include "spec/size.hpp"
#include "text/files.hpp"
#include "text/message.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace puri::cli {

/// The command line, parsed and checked. Each command reads the fields that it takes.
struct Options {
    std::vector<std::string> words; ///< As typed, without the program's name.
    std::string command;            ///< Empty where only the help or the version is asked for.
    bool help = false;
    bool version = false;
    Lang lang = Lang::en;
    bool color = false; ///< For standard output.

    std::optional<std::string> problem;
    std::optional<std::string> spec;
    std::optional<fs::path> spec_file;
    std::optional<fs::path> statement;
    std::optional<std::string> archive; ///< The word after `archive update`.
    std::optional<fs::path> file;       ///< The command's FILE, DIR or first SOURCE.
    std::vector<fs::path> sources;
    std::optional<std::string> as;
    std::vector<std::string> search; ///< The WORDS of `list`.
    bool sandbox = false;
    bool no_sandbox = false;

    bool code = false;
    bool spec_only = false;
    std::optional<fs::path> html;
    std::optional<fs::path> markdown;

    std::optional<fs::path> ref;
    std::optional<fs::path> gen;
    std::optional<fs::path> validator;
    std::optional<fs::path> checker;
    std::optional<fs::path> interactor;
    std::optional<std::string> call;
    std::optional<run::FileNames> files;
    std::optional<double> tolerance;
    std::optional<judge::AnyOrder> any_order;
    std::optional<double> time_limit;
    std::optional<std::uint64_t> memory_limit;
    std::optional<fs::path> input;
    std::optional<double> budget;
    std::optional<std::uint64_t> tests;
    std::optional<std::uint64_t> seed;
    std::optional<unsigned> jobs;
    std::optional<fs::path> save;
    bool json = false;
    bool events = false;
    bool list = false;
    bool trust = false;
    bool no_edit = false;
    bool watch = false;
    bool debug = false;

    bool strict = false;
    std::optional<spec::Size> size;
    std::optional<std::uint64_t> count;
    std::optional<fs::path> out;
    bool answers = false;
    std::vector<fs::path> from;

    /// Whether standard output is for a program to read.
    bool prints_json() const { return json || events; }
};

} // namespace puri::cli
