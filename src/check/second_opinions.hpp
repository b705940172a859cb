#pragma once

#include "hunt/programs.hpp"

namespace puri::check {

/// What can confirm a reference's answer: its own sanitized build, and the problem's other references.
/// They are built when first asked, which is only before a wrong answer is believed. For one thread at a time.
class SecondOpinions {
public:
    /// `others` are those not yet tried on the samples.
    SecondOpinions(const judge::Problem& problem, run::Source reference, std::vector<run::Source> others)
        : problem_(problem), reference_(std::move(reference)), others_(std::move(others)) {}

    /// On the expected output of `trial`.
    judge::Opinion on(const judge::Trial& trial, judge::Checker& checker);

private:
    void build();

    const judge::Problem& problem_;
    run::Source reference_;
    std::vector<run::Source> others_;
    bool built_ = false;
    std::optional<run::Program> sanitized_;
    std::vector<run::Runner> runners_;
};

} // namespace puri::check
