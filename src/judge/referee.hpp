#pragma once

#include "judge/comparison.hpp"
#include "judge/problem.hpp"
#include "run/runner.hpp"
#include "run/scratch.hpp"

namespace puri::judge {

struct Decision {
    bool accepted = false;
    std::optional<Difference> difference; ///< Where a comparison rejected the output.
    std::string words;                    ///< Why a checker rejected it, made visible. A few lines at most.
};

/// Rules on outputs, by a comparison, a testlib checker or a Kattis output validator. For one thread at a time.
class Referee {
public:
    /// Builds the checker, if there is one. Throws an Error if it does not build.
    explicit Referee(Ruling ruling);

    /// A referee for another thread, which shares this one's build. It starts nothing until it is asked to rule.
    Referee twin() const { return {ruling_, checker_}; }

    /// Throws an Error when the checker itself fails.
    Decision rule(std::string_view input, std::string_view expected, std::string_view actual);

private:
    Referee(Ruling ruling, std::optional<run::Program> checker);

    Decision ask_testlib(std::string_view input, std::string_view expected, std::string_view actual);
    Decision ask_kattis(std::string_view input, std::string_view expected, std::string_view actual);
    std::string handed_over(const char* name, std::string_view content) const;
    run::Result run_checker(run::Words arguments, std::string_view standard_input);
    Error failure(const run::Result& result, const std::string& words, Message mend) const;

    Ruling ruling_;
    std::optional<run::Program> checker_;
    std::optional<run::ScratchFolder> folder_;
    std::unique_ptr<run::Runner> runner_;
};

} // namespace puri::judge
