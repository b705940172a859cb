#include "judge/validator.hpp"

#include "judge/trusted.hpp"

#include <algorithm>

namespace puri::judge {
namespace {

/// Validators reject by any means, failed assertions and conversions among them. No input causes these, though.
bool is_fault_of_the_code(std::string_view last_line) {
    constexpr std::array faults{"NameError", "SyntaxError", "ImportError", "ModuleNotFoundError",
                                "AttributeError: module"};
    return std::ranges::any_of(faults, [&](const char* fault) { return last_line.starts_with(fault); });
}

} // namespace

Validator::Validator(const Arbiter& arbiter)
    : Validator(arbiter, build_trusted(arbiter.source, say("validator", "입력 검증기"))) {}

Validator::Validator(Arbiter arbiter, run::Program program)
    : arbiter_(std::move(arbiter)), program_(std::move(program)), runner_(run::warm_runner(program_)) {}

Validity Validator::rule(std::string_view input) {
    const run::Result result = runner_->run(input, trusted_limits, arbiter_.arguments);
    const bool exited = result.ending == run::Ending::exited;
    // Nobody means "invalid" by Kattis's 42, so a validator given by a flag may follow either convention.
    if (exited && (result.code == 42 || (result.code == 0 && arbiter_.convention == Convention::testlib))) return {};
    if (!exited && result.ending != run::Ending::signalled) return {Validity::Kind::cannot_run, ending_of(result)};
    const std::string words = last_words(result.errors.empty() ? result.output : result.errors, 1);
    return {is_fault_of_the_code(words) ? Validity::Kind::cannot_run : Validity::Kind::invalid,
            words.empty() ? ending_of(result) : verbatim(words)};
}

} // namespace puri::judge
