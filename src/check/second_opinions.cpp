#include "check/second_opinions.hpp"

#include "diagnose/diagnose.hpp"
#include "hunt/search/constants.hpp"
#include "judge/trusted.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <future>

namespace puri::check {
namespace {

/// Each costs a build, and a package may hold dozens.
constexpr std::size_t most_others = 3;

std::string name_of(const run::Source& source) {
    return visible(source.file.filename().native());
}

/// The huge numbers in a program, of the kind that stand for "no way".
std::vector<std::int64_t> infinities_in(const run::Program& program) {
    constexpr std::int64_t least = 100'000'000;
    constexpr std::size_t most_read = 256;
    hunt::Constants constants;
    hunt::add_constants(constants, hunt::reference_side, program, most_read);
    if (contains(*program.text, "0x3f"))
        constants.numbers.insert(constants.numbers.end(), {0x3f3f3f3f, 0x3f3f3f3f3f3f3f3f});
    const auto has_any = [&](std::string_view names) {
        return std::ranges::any_of(split_words(names), [&](auto name) { return contains(*program.text, name); });
    };
    if (has_any("INT_MAX INT32_MAX <int>::max Integer.MAX_VALUE i32::MAX MaxInt32"))
        constants.numbers.push_back(INT32_MAX);
    if (has_any("LONG_MAX INT64_MAX long>::max ll>::max Long.MAX_VALUE i64::MAX MaxInt64 maxsize"))
        constants.numbers.push_back(INT64_MAX);
    std::erase_if(constants.numbers, [](std::int64_t number) { return number < least; });
    return constants.numbers;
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

SecondOpinions::SecondOpinions(const judge::Problem& problem, const judge::Reference& reference,
                               const run::Program& solution)
    : problem_(problem), reference_(reference.program.source), others_(reference.others),
      infinities_(infinities_in(reference.program)) {
    // One that the solution has too may be what the statement asks for.
    for (const std::int64_t shared : infinities_in(solution)) std::erase(infinities_, shared);
}

/// At the first difference. One that stands in the input may have been copied from there.
std::optional<std::int64_t> SecondOpinions::infinity_in(const judge::Trial& trial) const {
    const Replacements list_signs{{"[", " "}, {"]", " "}, {",", " "}};
    const std::string expected = filled(*trial.expected, list_signs);
    const std::string output = filled(trial.run.output, list_signs);
    const auto words = split_words(expected);
    const auto printed = split_words(output);
    const auto differing = std::ranges::mismatch(words, printed).in1;
    const auto number = differing == words.end() ? std::nullopt : spec::parse_integer(*differing);
    return number && std::ranges::count(infinities_, *number) > 0 && !contains(trial.input, *differing) ? number
                                                                                                        : std::nullopt;
}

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
    const std::string input = visible_head(trial.input, 60);
    if (!built_) build();
    checker.deadline = run::never;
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
    if (const auto infinity = infinity_in(trial); infinity && opinion.agreeing.empty())
        return {Note("reference-infinite", name_of(reference_), *infinity, input)};
    if (!sanitized_) return opinion;
    const auto report = diagnose::sanitize(*sanitized_, {&trial.input, 1}, problem_.limits);
    opinion.sanitized = report.clean == 1;
    // Checked code needs more stack. And where another reference agrees, the fault has done no harm.
    if (report.fault && !report.fault->is_about(notes::stack_overflow) && opinion.agreeing.empty()) {
        opinion.doubt = Note("reference-suspect", name_of(reference_), *report.fault->line, input);
        opinion.doubt->quote = report.fault->quote.empty() ? std::string(report.fault->row->code) : report.fault->quote;
    }
    return opinion;
}

} // namespace puri::check
