#pragma once

#include "judge/comparison.hpp"
#include "judge/problem.hpp"
#include "judge/ruling_files.hpp"
#include "languages/program.hpp"
#include "process/runner.hpp"

namespace puri::judge {

struct Decision {
    bool accepted = false;
    std::optional<Difference> difference; ///< Where a comparison rejected the output.
    std::string words;                    ///< Why a checker or an interactor did, made visible. A few lines at most.
    bool without_answer = false;          ///< It is a real ruling, though there was no expected output.
};

/// Checks outputs, by a comparison, a testlib checker or a Kattis output validator. Give each thread a copy.
class Checker {
public:
    /// Builds the program, if there is one. Throws an Error if it does not build.
    explicit Checker(Checking checking = {});
    Checker(const Checker& other)
        : checking_(other.checking_), built_(other.built_), needs_answer_(other.needs_answer_) {}
    Checker& operator=(Checker&&) = default;

    /// Throws an Error when the program itself fails.
    Decision check(std::string_view input, std::string_view expected, std::string_view actual);

    /// The same with no answer. Where the program proves to need one, the output is accepted with no ruling.
    Decision check_alone(std::string_view input, std::string_view actual);

    /// Finds out whether it needs one, by giving it the first saved answers as outputs.
    void try_alone(const std::vector<Test>& tests);

    double deadline = run::never; ///< Of the program's runs.

private:
    Decision ask_program(std::string_view input, std::string_view expected, std::string_view actual);
    std::optional<Decision> try_check(std::string_view input, std::string_view expected, std::string_view actual);

    Checking checking_;
    run::Program built_; ///< Empty for a comparison.
    std::optional<RulingFiles> files_;
    std::optional<run::Runner> runner_;
    bool needs_answer_ = false;
    bool has_rejected_alone_ = false; ///< So it does not accept just anything when it has no answer.
};

} // namespace puri::judge
