#include "format/learn/learned.hpp"

#include "build/cache.hpp"
#include "format/learn/conditions.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"
#include "text/words.hpp"

namespace puri::learn {
namespace {

constexpr std::size_t most_validator_bytes = 64 << 10;

} // namespace

bool may_be_learned(const judge::Problem& problem) {
    if (problem.spec || problem.validators.size() != 1) return false;
    const judge::JudgeProgram& validator = problem.validators[0];
    std::error_code missing;
    return validator.convention == judge::Convention::testlib &&
           fs::file_size(validator.source.file, missing) <= most_validator_bytes &&
           contains(read_text(validator.source.file), "registerValidation");
}

std::string learned_spec(const std::string& source, judge::Validators& validators) {
    constexpr double most_seconds = 10;
    const double deadline = run::now() + most_seconds;
    const auto objection = [&](const std::string& input) {
        const auto validity = validators.objection(input, nullptr, deadline);
        return validity ? std::optional(validity->why.en) : std::nullopt;
    };
    try {
        const run::Key key{"learned format", run::own_version_stamp(), source};
        const run::BuildFolder folder = run::Cache().find_or_make(key, [&](const fs::path& empty) {
            write_new_file(empty / "input.spec", learn_spec(source, objection).value_or(""));
            return true;
        });
        return read_text(*folder / "input.spec");
    } catch (const run::OutOfTime&) {
        return "";
    }
}

} // namespace puri::learn
