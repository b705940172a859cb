// `test`, `check` and `why`.

#include "check/check.hpp"
#include "build/dependencies.hpp"
#include "check/last_failure.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "cli/seed.hpp"
#include "cli/status_line.hpp"
#include "cli/watch.hpp"
#include "process/interrupt.hpp"

#include <sched.h>

namespace puri::cli {
namespace {

constexpr double usual_budget = 5;

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// One round over the command's sources.
class Round {
public:
    explicit Round(const Options& options) : options_(options), seed_(seed_of(options)), status_(options.lang) {
        if (options.sources.size() > 1 && !options.json) table_.emplace(options.sources, style_of(options));
    }

    /// Gives the worst exit status.
    int run() {
        int worst = 0;
        if (table_) print(table_->heading());
        for (const fs::path& source : options_.sources) {
            try {
                worst = std::max(worst, judge(source));
            } catch (const Error& error) {
                status_.clear();
                if (table_) print(table_->row_without_verdict(source));
                if (options_.json && options_.sources.size() > 1)
                    print(report::error_json(source, error, options_.lang));
                worst = complain(options_, error);
            }
        }
        tidy_cache(status_);
        return worst;
    }

    std::vector<fs::path> headers; ///< That the builds have read.

private:
    int judge(const fs::path& source) {
        Options options = options_;
        options.file = source;
        const run::Source solution = solution_of(options);
        problem::Choice choice = choice_of(options);
        check::Request request{
            .solution = solution,
            .problem = std::move(choice.problem),
            .given = {.own = options.input, .last_goes_first = options.watch},
            .effort = {options.tests ? options.budget : options.budget.value_or(usual_budget), options.tests},
            .seed = seed_,
            .workers = options.command == "test" ? 1 : options.jobs.value_or(usable_cores()),
            .locates = options.command == "why",
            .confines_edits = !options.no_sandbox,
            .progress = [&](const hunt::Progress& progress) { status_.show(progress); }};
        std::optional<check::LastFailure> last;
        if (options.command != "test") request.given.last_failure = last.emplace(request).recall();
        check::Outcome outcome = last ? check::check(request) : check::run_tests(request);
        status_.clear();
        if (choice.archive_name) outcome.problem = *choice.archive_name;
        if (options.watch) std::ranges::move(run::dependencies_of(outcome.build), std::back_inserter(headers));
        if (outcome.interrupted && !run::signalled())
            throw run::Interrupted(); // By a save, so the report is out of date.
        report::Epilogue epilogue{.problem = choice.account};
        if (last && outcome.counterexample) epilogue.kept = last->keep(outcome.counterexample->trial.input);
        publish(options, solution, outcome, epilogue, table_);
        if (outcome.interrupted) throw run::Interrupted();
        return outcome.verdict == judge::Verdict::pass ? 0 : 1;
    }

    const Options& options_;
    std::uint64_t seed_;
    StatusLine status_;
    std::optional<report::SourceTable> table_;
};

} // namespace

int judge_sources(const Options& options) {
    refuse_to_overwrite(options.html);
    const run::InterruptCatcher catcher;
    if (!options.watch) return Round(options).run();
    for (const fs::path& source : options.sources)
        if (!fs::exists(source)) throw cannot_read(source, ENOENT);
    watch(options, [&] {
        Round round(options);
        round.run();
        return round.headers;
    });
}

} // namespace puri::cli
