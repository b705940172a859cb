#pragma once

#include "hunt/programs.hpp"
#include "judge/reference.hpp"

namespace puri::check {

/// What can confirm a reference's answer: its own sanitized build, and the problem's other references.
/// They are built when first asked, which is only before a wrong answer is believed. For one thread at a time.
class SecondOpinions {
public:
    SecondOpinions(const judge::Problem& problem, const judge::Reference& reference, const run::Program& solution);

    /// On the expected output of `trial`.
    judge::Opinion on(const judge::Trial& trial, judge::Checker& checker);

private:
    void build();
    std::optional<std::int64_t> infinity_in(const judge::Trial& trial) const;

    const judge::Problem& problem_;
    run::Source reference_;
    std::vector<run::Source> others_;
    std::vector<std::int64_t> infinities_; ///< Of the reference.
    bool built_ = false;
    std::optional<run::Program> sanitized_;
    std::vector<run::Runner> runners_;
};

} // namespace puri::check
