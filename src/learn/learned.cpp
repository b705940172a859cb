#include "learn/learned.hpp"

#include "build/cache.hpp"
#include "learn/conditions.hpp"
#include "process/interrupt.hpp"
#include "process/tool.hpp"
#include "spec/infer.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::learn {
namespace {

constexpr std::size_t most_validator_bytes = 64 << 10;

std::string validator_text(const judge::Problem& problem) {
    return read_text(problem.validators[0].source.file);
}

} // namespace

bool may_be_learned(const judge::Problem& problem) {
    if (problem.spec || problem.validators.size() != 1) return false;
    const judge::JudgeProgram& validator = problem.validators[0];
    std::error_code missing;
    return validator.convention == judge::Convention::testlib &&
           fs::file_size(validator.source.file, missing) <= most_validator_bytes &&
           contains(validator_text(problem), "registerValidation");
}

std::optional<judge::SpecText> learned_spec(const judge::Problem& problem, judge::Validators& validators) {
    constexpr double most_seconds = 10;
    if (!may_be_learned(problem)) return std::nullopt;
    const std::string source = validator_text(problem);
    const double deadline = run::now() + most_seconds;
    const auto objection = [&](const std::string& input) {
        const auto validity = validators.objection(input, nullptr, deadline);
        return validity ? std::optional(validity->why.en) : std::nullopt;
    };
    try {
        const run::Key key{"learned format", run::version_stamp("/proc/self/exe"), source};
        const run::BuildFolder folder = run::Cache().find_or_make(key, [&](const fs::path& empty) {
            write_new_file(empty / "input.spec", learn_spec(source, objection).value_or(""));
            return true;
        });
        const std::string text = read_text(*folder / "input.spec");
        if (text.empty()) return std::nullopt;
        return judge::SpecText{"learned spec", text, spec::holds_guesses(text)};
    } catch (const run::OutOfTime&) {
        return std::nullopt;
    }
}

std::string assumption_in(const judge::Problem& problem) {
    constexpr std::size_t most_columns = 240;
    if (!may_be_learned(problem)) return "";
    const std::string source = validator_text(problem);
    std::string comment;
    std::size_t start = source.find("// CHECK:");
    for (const std::string_view line : split_lines(source))
        if (const std::string_view remark = from(line, line.find("// "));
            start == std::string::npos && contains(lower_case(remark), "assum"))
            start = remark.data() - source.data();
    for (const std::string_view line : split_lines(from(source, start))) {
        const auto words = split_words(line);
        if (words.empty() || words[0] != "//") break;
        for (const std::string_view word : std::span(words).subspan(1))
            if (word != "CHECK:") comment += (comment.empty() ? "" : " ") + std::string(word);
    }
    return visible_head(comment, most_columns);
}

} // namespace puri::learn
