#include "judge/validator.hpp"

#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "languages/family.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <csignal>

namespace puri::judge {

namespace {

/// One that is merely slow is kept.
Validity on_sample(Validator& validator, const Test& sample) {
    constexpr double patience = 3;
    try {
        return validator.check(input_of(sample), &sample, run::now() + patience);
    } catch (const run::OutOfTime&) {
        return {};
    }
}

} // namespace

Validator::Validator(JudgeProgram program)
    : program_(std::move(program)), built_(build_trusted(program_.source, say("validator", "입력 검증기"))) {}

Validity Validator::check(std::string_view input, const Test* test, double deadline) {
    const bool own = test != nullptr && test->validator_arguments.contains(program_.source.file);
    const run::Result result = runner_.run(
        input, until(deadline), own ? test->validator_arguments.at(program_.source.file) : program_.arguments);
    const bool exited = result.ending == run::Ending::exited && !result.thread_crashed;
    // Nobody means "invalid" by Kattis's 42, so a validator given by a flag may follow either convention.
    if (exited && (result.code == 42 || (result.code == 0 && program_.convention == Convention::testlib))) return {};
    const std::string words =
        result.broke_a_limit() ? "" : last_words(result.errors.empty() ? result.output : result.errors, 1);
    // Validators reject by any means, failed assertions and conversions among them.
    const bool crashed = result.ending == run::Ending::signalled && result.code != SIGABRT;
    const bool at_fault = crashed || ran_out_of_stack(built_, result) || result.broke_a_limit() ||
                          built_.language.family->is_broken_code(words);
    return {at_fault ? Validity::Kind::cannot_run : Validity::Kind::invalid,
            say("{}: {}", "{}: {}", visible(program_.source.file.filename().native()),
                words.empty() ? ending_of(result) : verbatim(words))};
}

std::optional<Validity> Validators::objection(std::string_view input, const Test* test, double deadline) {
    for (Validator& validator : working)
        if (Validity validity = validator.check(input, test, deadline); validity.kind != Validity::Kind::valid)
            return validity;
    return std::nullopt;
}

Validators build_validators(const Problem& problem) {
    Validators validators;
    const bool has_sample = !problem.tests.empty() && problem.tests[0].sample;
    for (const JudgeProgram& program : problem.validators) {
        // A package's validators come in any language and dialect, and its tests are good without them.
        const bool dispensable = program.convention == Convention::kattis;
        try {
            Validator validator(program);
            const auto [kind, why] = has_sample && dispensable ? on_sample(validator, problem.tests[0]) : Validity();
            if (kind == Validity::Kind::valid)
                validators.working.push_back(std::move(validator));
            else
                add(validators.warnings, Note("validator-skipped", why));
        } catch (const Error& failure) {
            if (!dispensable) throw;
            add(validators.warnings, Note("validator-skipped", failure.cause));
        }
    }
    return validators;
}

} // namespace puri::judge
