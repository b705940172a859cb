#include "cli/chosen_problem.hpp"

#include "catalog/listing.hpp"
#include "catalog/overrides.hpp"
#include "check/outcome.hpp"
#include "languages/language.hpp"
#include "learn/learned.hpp"

namespace puri::cli {
namespace {

catalog::Confinement confinement_of(const Options& options) {
    if (options.sandbox) return catalog::Confinement::all;
    return options.no_sandbox ? catalog::Confinement::none : catalog::Confinement::archive_only;
}

catalog::ProblemRequest problem_request(const Options& options) {
    return {.solution = options.sources.empty() ? std::nullopt : std::optional(solution_of(options)),
            .name = options.problem,
            .spec = options.spec,
            .spec_file = options.spec_file,
            .input = options.sources.empty() ? options.file : options.input,
            .reference = options.ref,
            .generator = options.gen,
            .validator = options.validator,
            .checker = options.checker,
            .interactor = options.interactor,
            .call = options.call,
            .files = options.files,
            .tolerance = options.tolerance,
            .seconds = options.time_limit,
            .megabytes = options.memory_limit,
            .confinement = confinement_of(options)};
}

} // namespace

run::Source solution_of(const Options& options) {
    if (!fs::is_regular_file(*options.file))
        throw cannot_read(*options.file, fs::is_directory(*options.file) ? EISDIR : ENOENT);
    run::Source source = catalog::source_at(*options.file);
    catalog::confine(source, confinement_of(options));
    if (options.as) source.language = run::language_named(*options.as).name;
    return source;
}

catalog::Choice choice_of(const Options& options) {
    const catalog::ProblemRequest request = problem_request(options);
    catalog::Choice choice = catalog::choose(request);
    const judge::Problem& problem = choice.problem;
    if (options.command == "test" && problem.tests.empty())
        throw check::NoVerdict(catalog::no_tests(problem), problem.warnings);
    if ((options.command == "check" || options.command == "why") && !catalog::has_inputs(problem) && !request.input &&
        !learn::may_be_learned(problem))
        throw check::NoVerdict(catalog::no_inputs(request, problem), problem.warnings);
    return choice;
}

} // namespace puri::cli
