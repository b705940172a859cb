#include "hunt/validators.hpp"

#include "judge/test_data.hpp"
#include "text/unicode.hpp"

namespace puri::hunt {
namespace {

using Kind = judge::Validity::Kind;

std::string name_of(const fs::path& file) {
    return visible(file.filename().native());
}

} // namespace

Validators::Validators(const judge::Problem& problem, std::vector<Message>& warnings) {
    const bool has_sample = !problem.tests.empty() && problem.tests[0].sample;
    for (const judge::Arbiter& arbiter : problem.validators) {
        // A package's validators come in any language and dialect, and its tests are good without them.
        const bool dispensable = arbiter.convention == judge::Convention::kattis;
        judge::Validity trial;
        try {
            judge::Validator validator(arbiter);
            if (has_sample) trial = validator.rule(judge::input_of(problem.tests[0]));
            if (trial.kind == Kind::valid || (trial.kind == Kind::invalid && !dispensable)) {
                all_.push_back(std::move(validator));
                continue;
            }
        } catch (const Error& failure) {
            if (!dispensable) throw;
            trial.why = failure.cause;
        }
        warnings.push_back(say("The validator {} does not work here: {}",
                               "검증기({})가 이 환경에서 동작하지 않습니다: {}", name_of(arbiter.source.file),
                               trial.why));
    }
}

Validators Validators::twin() const {
    Validators twins;
    for (const judge::Validator& validator : all_) twins.all_.push_back(validator.twin());
    return twins;
}

std::optional<judge::Validity> Validators::objection(std::string_view input) {
    for (judge::Validator& validator : all_)
        if (const auto [kind, why] = validator.rule(input); kind != Kind::valid)
            return judge::Validity{kind, say("{}: {}", "{}: {}", name_of(validator.file()), why)};
    return std::nullopt;
}

} // namespace puri::hunt
