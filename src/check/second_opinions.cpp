#include "check/second_opinions.hpp"

#include "diagnose/diagnose.hpp"
#include "judge/reference.hpp"
#include "judge/trusted.hpp"
#include "text/unicode.hpp"

#include <future>

namespace puri::check {
namespace {

/// Each costs a build, and a package may hold dozens.
constexpr std::size_t most_others = 3;

std::string name_of(const run::Source& source) {
    return visible(source.file.filename().native());
}

/// A checker fails where the other answer is better than the one that it was told to expect.
bool accepts(judge::Checker& checker, const judge::Trial& trial, std::string_view output) {
    try {
        return checker.check(trial.input, *trial.expected, output).accepted;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void SecondOpinions::build() {
    std::erase_if(others_, [](const run::Source& source) { return !run::can_build(source); });
    others_.resize(std::min(others_.size(), most_others));
    std::vector<std::future<std::optional<run::Program>>> builds;
    builds.reserve(others_.size());
    for (const run::Source& source : others_)
        builds.push_back(std::async(std::launch::async, judge::usable_reference, std::cref(problem_), source));
    sanitized_ = run::build_sanitized(reference_);
    for (auto& each : builds)
        if (auto program = each.get()) runners_.emplace_back(std::move(*program), run::Start::fresh);
    built_ = true;
}

judge::Opinion SecondOpinions::on(const judge::Trial& trial, judge::Checker& checker) {
    if (!built_) build();
    checker.deadline = run::never;
    const std::string input = visible_head(trial.input, 60);
    judge::Opinion opinion;
    for (run::Runner& other : runners_) {
        const run::Program& program = other.program();
        const run::Result result = other.run(trial.input, judge::reference_limits(problem_, program.language));
        if (!result.ok()) continue;
        if (!accepts(checker, trial, result.output))
            return {Note("references-disagree", name_of(reference_), name_of(program.source), input,
                         visible_head(*trial.expected, 30), visible_head(result.output, 30))};
        opinion.agreeing.push_back(name_of(program.source));
    }
    if (!sanitized_) return opinion;
    const auto report = diagnose::sanitize(*sanitized_, {&trial.input, 1}, problem_.limits);
    opinion.sanitized = report.clean == 1;
    // Checked code needs more stack. And where another reference agrees, the fault has done no harm.
    if (report.fault && report.fault->code != "deep-recursion" && opinion.agreeing.empty()) {
        opinion.doubt = Note("reference-suspect", name_of(reference_), *report.fault->line, input);
        opinion.doubt->quote = report.fault->quote.empty() ? std::string(report.fault->code) : report.fault->quote;
    }
    return opinion;
}

} // namespace puri::check
