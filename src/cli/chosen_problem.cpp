#include "cli/chosen_problem.hpp"

#include "check/outcome.hpp"
#include "format/learn/learned.hpp"
#include "languages/language.hpp"
#include "problem/listing.hpp"
#include "problem/overrides.hpp"

namespace puri::cli {
namespace {

problem::Confinement confinement_of(const Options& options) {
    if (options.sandbox) return problem::Confinement::all;
    return options.no_sandbox ? problem::Confinement::none : problem::Confinement::archive_only;
}

problem::ProblemRequest problem_request(const Options& options) {
    return {.solution = options.sources.empty() ? std::nullopt : std::optional(solution_of(options)),
            .name = options.problem,
            .spec = options.spec,
            .spec_file = options.spec_file,
            .statement = options.statement,
            .input = options.sources.empty() ? options.file : options.input,
            .reference = options.ref,
            .generator = options.gen,
            .validator = options.validator,
            .checker = options.checker,
            .interactor = options.interactor,
            .call = options.call,
            .files = options.files,
            .tolerance = options.tolerance,
            .any_order = options.any_order,
            .seconds = options.time_limit,
            .megabytes = options.memory_limit,
            .confinement = confinement_of(options)};
}

} // namespace

run::Source solution_of(const Options& options) {
    if (!fs::is_regular_file(*options.file))
        throw cannot_read(*options.file, fs::is_directory(*options.file) ? EISDIR : ENOENT);
    run::Source source = problem::source_at(*options.file);
    problem::confine(source, confinement_of(options));
    if (options.as) source.language = run::language_named(*options.as).name;
    return source;
}

problem::Choice choice_of(const Options& options) {
    const problem::ProblemRequest request = problem_request(options);
    problem::Choice choice = problem::choose(request);
    const judge::Problem& problem = choice.problem;
    if (options.command == "test" && problem.tests.empty())
        throw check::NoVerdict(problem::no_tests(problem), problem.warnings);
    if ((options.command == "check" || options.command == "why") && !problem::has_inputs(problem) && !request.input &&
        !learn::may_be_learned(problem))
        throw check::NoVerdict(problem::no_inputs(request, problem), problem.warnings);
    return choice;
}

} // namespace puri::cli
