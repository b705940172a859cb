#include "problem/overrides.hpp"

#include "functions/caller.hpp"
#include "judge/channels/connect.hpp"
#include "judge/channels/function.hpp"
#include "problem/folder.hpp"
#include "problem/listing.hpp"
#include "problem/statement_file.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

/// A program follows Kattis's convention if it is filed where a Kattis package keeps one.
judge::JudgeProgram judge_program_at(const fs::path& file) {
    const bool kattis = std::ranges::any_of(fs::absolute(file).parent_path(), [](const fs::path& folder) {
        return folder == "output_validator" || folder == "output_validators" || folder == "input_validators";
    });
    return {source_at(file), kattis ? judge::Convention::kattis : judge::Convention::testlib};
}

void override_checking(const ProblemRequest& request, judge::Problem& problem) {
    if (!request.checker && !request.tolerance && !request.any_order) return;
    if (request.checker && request.any_order)
        throw Error(say("give --checker or --any-order, not both", "--checker와 --any-order 중 하나만 쓰세요"));
    if (request.checker && request.tolerance)
        throw Error(say("give --checker or --tolerance, not both", "--checker와 --tolerance 중 하나만 쓰세요"));
    for (judge::Test& test : problem.tests) test.checking.reset();
    if (request.checker) {
        problem.checking = judge_program_at(*request.checker);
        return;
    }
    if (!std::holds_alternative<judge::Comparison>(problem.checking)) problem.checking = judge::Comparison();
    auto& comparison = std::get<judge::Comparison>(problem.checking);
    if (request.tolerance) comparison.absolute_tolerance = comparison.relative_tolerance = request.tolerance;
    comparison.any_order = request.any_order.value_or(comparison.any_order);
}

void override_limits(const ProblemRequest& request, judge::Problem& problem) {
    if (request.megabytes) problem.limits.memory_bytes = *request.megabytes * run::megabyte;
    if (!request.seconds) return;
    problem.limits.cpu_seconds = *request.seconds;
    problem.time_multiplier.reset();
}

/// Where the user has not said so, the reference shows whether a function is wanted. The solution shows it only if
/// the problem has no reference and no tests: else a function would be a wrong solution.
bool is_solved_by_a_function(const ProblemRequest& request, const judge::Problem& problem) {
    if (problem.built_in != nullptr || problem.published || problem.files || problem.interactor) return false;
    const auto is_called = [&](const run::Source& source) {
        return judge::is_only_a_function(source) || (judge::may_be_called(source) && judge::has_operations(problem));
    };
    if (!problem.references.empty()) return has_file(problem.references[0].file) && is_called(problem.references[0]);
    return request.solution && problem.tests.empty() && is_called(*request.solution);
}

void override_channel(const ProblemRequest& request, judge::Problem& problem) {
    if (request.call) problem.call = request.call;
    if (request.files) problem.files = request.files;
    if (request.interactor) problem.interactor = judge_program_at(*request.interactor);
    if (!problem.call && is_solved_by_a_function(request, problem)) problem.call = functions::usual_name;
    if (std::ranges::count(
            std::array{problem.call.has_value(), problem.files.has_value(), problem.interactor.has_value()}, true) > 1)
        throw Error(say("a problem has a function, files or an interactor, and this one is given more than one",
                        "함수, 파일 입출력, 인터랙터 중 하나만 쓸 수 있는데 여러 개가 지정되었습니다"));
    judge::suit_to_channel(problem, request.solution);
}

void override_confinement(const ProblemRequest& request, judge::Problem& problem) {
    const auto apply = [&](run::Source& source) { confine(source, request.confinement); };
    const auto apply_to_checker = [&](judge::Checking& checking) {
        if (auto* checker = std::get_if<judge::JudgeProgram>(&checking)) apply(checker->source);
    };
    std::ranges::for_each(problem.references, apply);
    std::ranges::for_each(problem.generators, apply);
    std::ranges::for_each(problem.validators, apply, &judge::JudgeProgram::source);
    apply_to_checker(problem.checking);
    if (problem.interactor) apply(problem.interactor->source);
    for (judge::Test& test : problem.tests) {
        if (auto* printer = std::get_if<run::Source>(&test.input)) apply(*printer);
        if (test.checking) apply_to_checker(*test.checking);
    }
}

/// A file that the request names is in use, so it gets no warning.
void warn_of_ignored(const ProblemRequest& request, judge::Problem& problem) {
    constexpr std::size_t most_named = 6;
    const auto solution = request.solution ? std::optional(request.solution->file) : std::nullopt;
    for (const auto& file : {solution, request.reference, request.generator, request.validator, request.checker,
                             request.interactor, request.input, request.spec_file})
        std::erase_if(problem.ignored, [&](const fs::path& ignored) {
            std::error_code missing;
            return file && fs::equivalent(*file, ignored, missing);
        });
    std::string names;
    for (std::size_t i = 0; i < std::min(problem.ignored.size(), most_named); ++i)
        names += (i == 0 ? "" : ", ") + visible(problem.ignored[i].lexically_relative(problem.name).native());
    if (problem.ignored.size() > most_named) names += fmt::format(", … ({})", problem.ignored.size());
    if (!names.empty()) add(problem.warnings, Note("file-ignored", names));
}

} // namespace

void confine(run::Source& source, Confinement confinement) {
    if (confinement != Confinement::archive_only) source.confined = confinement == Confinement::all;
}

void apply_overrides(const ProblemRequest& request, judge::Problem& problem) {
    if (request.statement) add_statement(problem, *request.statement);
    if (request.spec) problem.spec = {"--spec", *request.spec};
    if (request.spec_file) problem.spec = read_spec_file(*request.spec_file);
    if (request.reference) problem.references = {source_at(*request.reference)};
    if (request.reference) problem.published = false;
    if (request.generator) problem.generators = {source_at(*request.generator)};
    if (request.validator) problem.validators = {judge_program_at(*request.validator)};
    override_checking(request, problem);
    override_channel(request, problem);
    override_limits(request, problem);
    override_confinement(request, problem);
    warn_of_ignored(request, problem);
}

} // namespace puri::problem
