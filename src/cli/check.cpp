// `test`, `check` and `why`.

#include "build/dependencies.hpp"
#include "check/last_failure.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/event_lines.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "cli/seed.hpp"
#include "cli/status_line.hpp"
#include "cli/watch.hpp"
#include "process/interrupt.hpp"
#include "process/processes.hpp"
#include "report/json.hpp"
#include "steps/last_counterexample.hpp"
#include "text/unicode.hpp"
#include "why/why.hpp"

namespace puri::cli {
namespace {

constexpr double usual_budget = 5;

/// With several sources, --html names a folder. Its pages are named after the sources, with the folders that tell
/// them apart.
std::optional<fs::path> page_of(const Options& options, const fs::path& source) {
    if (!options.html || options.sources.size() == 1) return options.html;
    const bool is_alone = std::ranges::count(options.sources, source.filename(), &fs::path::filename) == 1;
    const fs::path name = is_alone ? source.filename() : source.lexically_normal().relative_path();
    return *options.html / (filled(name.native(), {{"../", "up-"}, {"/", "-"}}) + ".html");
}

/// One round over the command's sources.
class Round {
public:
    Round(const Options& options, std::stop_token stop)
        : options_(options), stop_(std::move(stop)), seed_(seed_of(options)), status_(options.lang),
          event_lines_(options.lang) {
        if (options.sources.size() > 1 && !options.prints_json()) table_.emplace(options.sources, style_of(options));
    }

    /// Gives the worst exit status.
    int run() {
        const run::StopScope scope(stop_);
        int worst = 0;
        if (table_) print(table_->heading());
        for (const fs::path& source : options_.sources) {
            try {
                worst = std::max(worst, judge(source));
            } catch (const Error& error) {
                status_.clear();
                if (table_) print(table_->row_without_verdict(source));
                if (options_.json && !options_.events && options_.sources.size() > 1)
                    print(report::error_json(source, error, options_.lang));
                worst = complain(options_, error);
            }
        }
        return worst;
    }

    std::vector<fs::path> headers; ///< That the builds have read.

private:
    check::Effort effort_asked() const {
        check::Effort effort{.given = {.own = options_.input, .last_goes_first = options_.watch},
                             .seed = seed_,
                             .trusts = options_.trust};
        if (options_.command != "test")
            effort.hunt = {options_.tests ? options_.budget : options_.budget.value_or(usual_budget), options_.tests};
        return effort;
    }

    int judge(const fs::path& source) {
        Options options = options_;
        options.file = source;
        options.html = page_of(options_, source);
        if (options.html != options_.html) make_folders(*options_.html);
        const run::Source solution = solution_of(options);
        problem::Choice choice = choice_of(options);
        check::Effort effort = effort_asked();
        check::PreparedProblem prepared(std::move(choice.problem),
                                        effort.hunt ? options.jobs.value_or(run::usable_cores()) : 1);
        std::optional<check::LastFailure> last;
        if (effort.hunt) effort.given.last_failure = last.emplace(source, prepared.problem(), effort).recall();

        hunt::EventSink& shown = options.events ? static_cast<hunt::EventSink&>(event_lines_) : status_;
        std::optional<why::Notebook> notebook;
        if (options.command == "why") notebook.emplace(shown);
        check::Outcome outcome = prepared.check(solution, effort, stop_, notebook ? *notebook : shown);
        status_.clear();
        if (choice.archive_name) outcome.problem = *choice.archive_name;
        if (options.watch && outcome.solution)
            std::ranges::move(run::dependencies_of(outcome.solution->folders.front()), std::back_inserter(headers));
        drop_if_out_of_date();

        report::Epilogue epilogue{.problem = choice.account};
        if (last && outcome.counterexample) epilogue.kept = last->keep(outcome.failure_to_keep().input);
        steps::keep_counterexample(outcome);
        Publisher publisher(options, table_);
        if (notebook) epilogue.location.emplace();
        if (notebook && outcome.is_sure_failure() && !outcome.interrupted) {
            publisher.begin(outcome, epilogue);
            const bool has_steps = options.html || (!options.prints_json() && !table_);
            const why::Wishes wishes{.confines_edits = !options.no_sandbox,
                                     .shows_parting = has_steps && !options.no_edit};
            epilogue.location = why::find_lines(prepared, outcome, effort, wishes, stop_, *notebook);
            status_.clear();
            drop_if_out_of_date();
            add_location(outcome, *epilogue.location);
        }
        publisher.finish(outcome, epilogue);
        if (outcome.interrupted) throw run::Interrupted();
        return outcome.verdict == judge::Verdict::pass ? 0 : outcome.verdict == judge::Verdict::unsure ? 2 : 1;
    }

    /// Under --watch, a change to a file stops the round.
    void drop_if_out_of_date() const {
        if (stop_.stop_requested() && !run::signalled()) throw run::Interrupted();
    }

    static void add_location(check::Outcome& outcome, const why::Location& location) {
        add(outcome.hints, location.notes);
        outcome.seconds += location.seconds;
        outcome.interrupted = run::signalled();
        if (outcome.interrupted) add(outcome.warnings, Note("interrupted"));
    }

    const Options& options_;
    std::stop_token stop_;
    std::uint64_t seed_;
    StatusLine status_;
    EventLines event_lines_;
    std::optional<report::SourceTable> table_;
};

int list_tests(const Options& options) {
    const problem::Choice choice = choice_of(options);
    for (const judge::Test& test : choice.problem.tests) print(visible(test.name) + '\n');
    return 0;
}

} // namespace

int judge_sources(const Options& options) {
    if (options.list) return list_tests(options);
    for (const fs::path& source : options.sources) refuse_to_overwrite(page_of(options, source));
    const run::InterruptCatcher catcher;
    if (!options.watch) return Round(options, {}).run();
    watch(options, [&](std::stop_token stop) {
        Round round(options, std::move(stop));
        round.run();
        return round.headers;
    });
}

} // namespace puri::cli
