#pragma once

#include "judge/comparison.hpp"
#include "judge/problem.hpp"
#include "run/process/scratch.hpp"
#include "run/runner.hpp"

namespace puri::judge {

struct Decision {
    bool accepted = false;
    std::optional<Difference> difference; ///< Where a comparison rejected the output.
    std::string words;                    ///< Why a checker rejected it, made visible. A few lines at most.
};

/// Checks outputs, by a comparison, a testlib checker or a Kattis output validator. Give each thread a copy.
class Checker {
public:
    /// Builds the program, if there is one. Throws an Error if it does not build.
    explicit Checker(Checking checking = {});
    Checker(const Checker& other) : checking_(other.checking_), runner_(other.runner_) {}
    Checker& operator=(Checker&&) = default;

    /// Throws an Error when the program itself fails.
    Decision check(std::string_view input, std::string_view expected, std::string_view actual);

    double deadline = run::never; ///< Of the program's runs.

private:
    Decision ask_testlib(std::string_view input, std::string_view expected, std::string_view actual);
    Decision ask_kattis(std::string_view input, std::string_view expected, std::string_view actual);
    std::string handed_over(const char* name, std::string_view content) const;
    run::Result run_program(const run::Words& arguments, std::string_view standard_input);
    Error failure(const run::Result& result, const std::string& words, Message advice) const;

    Checking checking_;
    std::optional<run::ScratchFolder> folder_;
    std::optional<run::Runner> runner_;
};

} // namespace puri::judge
