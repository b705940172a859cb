#pragma once

#include "build/source.hpp"
#include "judge/any_order.hpp"
#include "notes/note.hpp"
#include "process/channels/file_names.hpp"
#include "process/limits.hpp"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace puri::judge {

struct BuiltIn;

/// Whose arguments and exit statuses a checker or validator follows.
enum class Convention { testlib, kattis };

/// A validator, a checker or an interactor.
struct JudgeProgram {
    run::Source source;
    Convention convention = Convention::testlib;
    std::vector<std::string> arguments;
    bool cleans_outputs = false; ///< A checker gets them without white space at the end of a line or of the whole.
};

/// When an output counts as the expected one, where no checker decides.
struct Comparison {
    enum class Unit {
        lines,
        tokens,
        tokens_and_spaces,
        spaces_as_line_breaks,
        values,  ///< The results of functions, as JSON.
        nothing, ///< An interactor has the last word.
    };
    Unit unit = Unit::lines;
    bool ignore_case = false;
    std::optional<double> absolute_tolerance;
    std::optional<double> relative_tolerance;
    bool has_fractions = false; ///< Among values: one that is written as an integer may be a fraction that is whole.
    AnyOrder any_order = AnyOrder::none;
};

/// How outputs are checked.
using Checking = std::variant<Comparison, JudgeProgram>;

/// Text that is at hand, or in a file that is read only when needed.
using Content = std::variant<std::string, fs::path>;

/// An input that comes with the problem.
struct Test {
    std::string name;
    std::variant<Content, run::Source> input; ///< Its text, or a program that prints it.
    std::optional<Content> answer;
    bool sample = false;
    std::optional<Checking> checking;                                 ///< Where it differs from the problem's.
    std::map<fs::path, std::vector<std::string>> validator_arguments; ///< By validator, in place of its own.
    std::optional<std::vector<std::string>> interactor_arguments;     ///< Likewise.
};

/// How much of a statement is in the spec that was read from it.
struct StatementAccount {
    std::size_t read = 0;                       ///< Sentences whose promises the spec keeps.
    std::vector<std::string> unread;            ///< The other promises, made visible.
    bool has_guesses = false;                   ///< The statement leaves out a bound, or the letters of a text.
    std::string sure_spec;                      ///< The inputs that need no guess. Empty if all do.
    std::optional<long double> greatest_answer; ///< An input whose answer is further from zero is invalid.
};

struct SpecText {
    std::string name; ///< What errors call it: its file, or "--spec".
    std::string text;
    std::optional<StatementAccount> account; ///< If it was read from a statement.
};

/// The page that a problem was read from.
struct StatementText {
    std::string origin; ///< Its file, or its name in an archive.
    std::string text;
    Message credit;
};

/// By the name of a language, or of the one that it is like. Any other gets none.
using Allowances = std::map<std::string, run::Allowance, std::less<>>;

/// Everything known about a problem, whether it is built in, a folder, or a few flags.
struct Problem {
    std::string name;
    Message title;
    std::optional<StatementText> statement;
    run::Limits limits;
    /// Where the problem states no time limit: it is the slowest accepted run on the tests times this.
    std::optional<double> time_multiplier;
    double time_resolution = 1;           ///< That limit is rounded up to a multiple of this.
    std::optional<Allowances> allowances; ///< If its judge has its own.
    std::vector<std::string> macros;      ///< Those that its judge defines for a solution.
    Replacements constants;               ///< For the programs that come with it.
    std::vector<Test> tests;              ///< Samples first.
    std::optional<SpecText> spec;
    std::vector<run::Source> references; ///< The first one that builds gives the answers.
    bool published = false;              ///< They came with an archive's problem, as solutions that its judge accepted.
    std::vector<run::Source> generators; ///< Each takes a seed as its first argument.
    std::vector<JudgeProgram> validators;
    Checking checking;
    bool has_several_answers = false; ///< Its judge accepts more than one output for an input.
    bool leaves_order_open = false;   ///< Its statement asks for all of something, and names no order.

    // One at most of these three, for a problem whose solutions do not just use the standard streams.
    std::optional<std::string> call; ///< The name of the function.
    std::optional<run::FileNames> files;
    std::optional<JudgeProgram> interactor;
    bool interactor_needs_answers = false; ///< It cannot judge an input that has no saved answer.
    std::vector<std::string> parameters;   ///< Of the function, as the table of examples names them.

    const BuiltIn* built_in = nullptr;
    Notes warnings;                ///< What was skipped or assumed while reading it.
    std::vector<fs::path> ignored; ///< Files in its folder that look like a part of it, and are not.

    bool has_built_in_answers() const { return built_in != nullptr && references.empty(); }

    /// Whether its checker has to rule on outputs with no answer to go by.
    bool has_lone_checker() const {
        const auto* checker = std::get_if<JudgeProgram>(&checking);
        return checker != nullptr && checker->convention == Convention::testlib && references.empty() &&
               built_in == nullptr;
    }
};

} // namespace puri::judge
