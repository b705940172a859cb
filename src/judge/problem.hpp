#pragma once

#include "run/limits.hpp"
#include "run/source.hpp"
#include "text/note.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace puri::judge {

struct BuiltIn;

/// Whose arguments and exit statuses a checker or validator follows.
enum class Convention { testlib, kattis };

/// A validator or a checker.
struct JudgeProgram {
    run::Source source;
    Convention convention = Convention::testlib;
    std::vector<std::string> arguments;
};

/// When an output counts as the expected one, where no checker decides.
struct Comparison {
    enum class Unit { lines, tokens, tokens_and_spaces };
    Unit unit = Unit::lines;
    bool ignore_case = false;
    std::optional<double> absolute_tolerance;
    std::optional<double> relative_tolerance;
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
    std::optional<Checking> checking; ///< Where it differs from the problem's.
};

struct SpecText {
    std::string origin;
    std::string text;
    bool guessed = false; ///< Drafted from samples, with bounds that are still marked as guesses.
};

/// Everything known about a problem, whether it is built in, a folder, or a few flags.
struct Problem {
    std::string name;
    Message title;
    run::Limits limits;
    /// Where the problem states no time limit: it is the slowest accepted run on the tests times this.
    std::optional<double> time_multiplier;
    std::vector<Test> tests; ///< Samples first.
    std::optional<SpecText> spec;
    std::vector<run::Source> references; ///< The first one that builds gives the answers.
    std::vector<run::Source> generators; ///< Each takes a seed as its first argument.
    std::vector<JudgeProgram> validators;
    Checking checking;
    const BuiltIn* built_in = nullptr;
    Notes warnings; ///< What was skipped or assumed while reading it.

    bool has_built_in_answers() const { return built_in != nullptr && references.empty(); }
};

} // namespace puri::judge
