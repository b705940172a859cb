#include "cli/chosen_problem.hpp"

#include "catalog/folder.hpp"
#include "catalog/listing.hpp"
#include "check/outcome.hpp"
#include "cli/problem_choice.hpp"
#include "judge/channels/connect.hpp"
#include "judge/channels/function.hpp"
#include "languages/calls/caller.hpp"
#include "languages/language.hpp"
#include "learn/learned.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::cli {
namespace {

/// A program follows Kattis's convention if it is filed where a Kattis package keeps one.
judge::JudgeProgram judge_program_at(const fs::path& file) {
    const bool kattis = std::ranges::any_of(fs::absolute(file).parent_path(), [](const fs::path& folder) {
        return folder == "output_validator" || folder == "output_validators" || folder == "input_validators";
    });
    return {catalog::source_at(file), kattis ? judge::Convention::kattis : judge::Convention::testlib};
}

void override_checking(const Options& options, judge::Problem& problem) {
    if (!options.checker && !options.tolerance) return;
    if (options.checker && options.tolerance)
        throw Error(say("give --checker or --tolerance, not both", "--checker와 --tolerance 중 하나만 쓰세요"));
    for (judge::Test& test : problem.tests) test.checking.reset();
    if (options.checker) {
        problem.checking = judge_program_at(*options.checker);
        return;
    }
    if (!std::holds_alternative<judge::Comparison>(problem.checking)) problem.checking = judge::Comparison();
    auto& comparison = std::get<judge::Comparison>(problem.checking);
    comparison.absolute_tolerance = comparison.relative_tolerance = options.tolerance;
}

void override_limits(const Options& options, judge::Problem& problem) {
    if (options.memory_limit) problem.limits.memory_bytes = *options.memory_limit * run::megabyte;
    if (!options.time_limit) return;
    problem.limits.cpu_seconds = *options.time_limit;
    problem.time_multiplier.reset();
}

/// Without a word from the user, the reference tells what kind of problem it is. A function that is sent to a judge of
/// programs is just wrong.
bool is_solved_by_a_function(const Options& options, const judge::Problem& problem) {
    if (problem.built_in != nullptr || problem.published || problem.files || problem.interactor) return false;
    if (!problem.references.empty())
        return catalog::has_file(problem.references[0].file) && judge::is_only_a_function(problem.references[0]);
    return !options.sources.empty() && problem.tests.empty() && judge::is_only_a_function(solution_of(options));
}

void override_channel(const Options& options, judge::Problem& problem) {
    if (options.call) problem.call = options.call;
    if (options.files) problem.files = options.files;
    if (options.interactor) problem.interactor = judge_program_at(*options.interactor);
    if (!problem.call && is_solved_by_a_function(options, problem)) problem.call = run::Function::usual_name;
    if (std::ranges::count(
            std::array{problem.call.has_value(), problem.files.has_value(), problem.interactor.has_value()}, true) > 1)
        throw Error(say("a problem has a function, files or an interactor, and this one is given more than one",
                        "함수, 파일 입출력, 인터랙터 중 하나만 쓸 수 있는데 여러 개가 지정되었습니다"));
    judge::suit_to_channel(problem);
}

void override_confinement(const Options& options, judge::Problem& problem) {
    const auto apply = [&](run::Source& source) { source = as_confined(options, source); };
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

/// The files that the command line names are used, whatever they look like.
void warn_of_ignored(const Options& options, judge::Problem& problem) {
    constexpr std::size_t most_named = 6;
    for (const auto& file : {options.file, options.ref, options.gen, options.validator, options.checker,
                             options.interactor, options.input, options.spec_file})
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

Message how_to_give_examples() {
    return say("paste the statement's table of examples into examples.tsv, beside your file",
               "문제의 입출력 예 표를 복사해서 코드 옆의 examples.tsv에 붙여 넣으세요");
}

Error no_tests(const judge::Problem& problem) {
    const Message cause = say("this problem has no saved tests", "이 문제에는 저장된 테스트가 없습니다");
    if (problem.call) return Error(cause, how_to_give_examples());
    if (has_inputs(problem))
        return Error(cause,
                     say("`puri check` makes inputs of its own, and `puri run` takes a sample that you paste",
                         "`puri check`는 입력을 직접 만들어 채점하고, `puri run`에는 예제를 붙여 넣을 수 있습니다"));
    return Error(
        cause, say("save the samples as test/1.in and test/1.out beside your file, or name the problem with --problem",
                   "예제를 코드 옆에 test/1.in, test/1.out으로 저장하거나 --problem으로 문제를 지정하세요"));
}

Error nothing_to_go_by(const Options& options, const judge::Problem& problem) {
    if (problem.call && problem.references.empty())
        return Error(say("the solution is a function, and there is nothing to call it with",
                         "함수를 채점하려는데 넣을 인자가 없습니다"),
                     how_to_give_examples());
    if (problem.name.empty() || !problem.references.empty())
        return Error(
            say("there is a reference, but no input to run it on", "정답 코드는 있지만 실행할 입력이 없습니다"),
            say("describe the input, as in --spec 'n:1..100; a[n]:1..1e9', or give --gen or --input",
                "--spec 'n:1..100; a[n]:1..1e9'처럼 입력 형식을 적거나 --gen 또는 --input을 지정하세요"));
    const std::string folder = problem.name == "." ? fs::current_path().native() : problem.name;
    return Error(
        say("the folder {} holds no tests, input.spec or generator",
            "{} 폴더에 테스트도 input.spec도 생성기도 없습니다", visible(folder)),
        options.problem
            ? say("`puri new DIR --from SAMPLE` starts a problem folder",
                  "`puri new DIR --from 예제`로 문제 폴더를 만들 수 있습니다")
            : say("name the problem, as in --problem boj:1753, or give a right solution and the input's format:\n"
                  "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'",
                  "--problem boj:1753처럼 문제를 지정하거나, 다음처럼 정답 코드와 입력 형식을 알려 주세요\n"
                  "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'"));
}

} // namespace

run::Source as_confined(const Options& options, run::Source source) {
    source.confined = options.sandbox || (source.confined && !options.no_sandbox);
    return source;
}

run::Source solution_of(const Options& options) {
    if (!fs::is_regular_file(*options.file))
        throw cannot_read(*options.file, fs::is_directory(*options.file) ? EISDIR : ENOENT);
    run::Source source = as_confined(options, catalog::source_at(*options.file));
    if (options.as) source.language = run::language_named(*options.as).name;
    return source;
}

judge::Problem with_flags(const Options& options, judge::Problem problem) {
    if (options.spec) problem.spec = {"--spec", *options.spec};
    if (options.spec_file) problem.spec = catalog::read_spec_file(*options.spec_file);
    if (options.ref) problem.references = {catalog::source_at(*options.ref)};
    if (options.ref) problem.published = false;
    if (options.gen) problem.generators = {catalog::source_at(*options.gen)};
    if (options.validator) problem.validators = {judge_program_at(*options.validator)};
    override_checking(options, problem);
    override_channel(options, problem);
    override_limits(options, problem);
    override_confinement(options, problem);
    warn_of_ignored(options, problem);
    if (options.command == "test" && problem.tests.empty()) throw check::NoVerdict(no_tests(problem), problem.warnings);
    if ((options.command == "check" || options.command == "why") && !has_inputs(problem) && !options.input &&
        !learn::may_be_learned(problem))
        throw check::NoVerdict(nothing_to_go_by(options, problem), problem.warnings);
    return problem;
}

judge::Problem chosen_problem(const Options& options) {
    return with_flags(options, choose_problem(options).problem);
}

} // namespace puri::cli
