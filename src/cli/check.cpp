#include "check/check.hpp"
#include "catalog/listing.hpp"
#include "check/last_failure.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/problem_choice.hpp"
#include "cli/seed.hpp"
#include "cli/status_line.hpp"
#include "report/check.hpp"
#include "run/build/build.hpp"
#include "run/process/interrupt.hpp"
#include "text/unicode.hpp"

#include <sched.h>

#include <utility>

namespace puri::cli {
namespace {

constexpr double usual_budget = 5;

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// The command as typed, with its seed, and without the files that it has written and would not overwrite.
std::vector<std::string> command_again(const Options& options, std::uint64_t seed) {
    std::vector<std::string> words{"puri"};
    bool is_value = false;
    for (const std::string& word : options.words) {
        const std::string flag = word.substr(0, word.find('='));
        const bool writes = flag == "--html" || flag == "--save";
        if (!std::exchange(is_value, writes && flag == word) && !writes) words.push_back(word);
    }
    if (!options.seed) words.insert(words.end(), {"--seed", std::to_string(seed)});
    return words;
}

/// Writes NAME.in and NAME.out under the first name that neither has.
fs::path save(const fs::path& folder, const fs::path& source, const judge::Trial& trial) {
    make_folders(folder);
    for (int number = 1;; ++number) {
        const auto path = [&](const char* extension) {
            return folder / fmt::format("{}-{}.{}", source.stem().native(), number, extension);
        };
        if (fs::exists(path("in")) || fs::exists(path("out")) || fs::exists(path("ans"))) continue;
        write_new_file(path("in"), trial.input);
        if (trial.expected) write_new_file(path("out"), *trial.expected);
        return path("in");
    }
}

void publish(const Options& options, const Message& problem, const check::Outcome& outcome,
             const check::LastFailure& last) {
    report::Epilogue epilogue{.command = command_again(options, outcome.seed), .problem = problem};
    if (outcome.counterexample) epilogue.kept = last.keep(outcome.counterexample->trial.input);
    const auto print_report = [&] {
        print(options.json ? report::check_json(outcome, options.lang)
                           : report::check_text(outcome, epilogue, style_of(options)));
    };
    try {
        if (options.save && outcome.counterexample)
            epilogue.saved = save(*options.save, *options.file, outcome.counterexample->trial);
        if (options.html)
            write_new_file(*options.html, report::check_html(outcome, epilogue,
                                                             visible(options.file->filename().native()), options.lang));
    } catch (const Error&) {
        print_report(); // What was found is not lost with the file.
        throw;
    }
    print_report();
}

} // namespace

int check_solution(const Options& options) {
    if (!fs::is_regular_file(*options.file))
        throw cannot_read(*options.file, fs::is_directory(*options.file) ? EISDIR : ENOENT);
    if (options.html && fs::exists(*options.html)) throw cannot_write(*options.html, EEXIST);
    StatusLine status(options.lang);
    ProblemChoice choice = choose_problem(options);
    check::Request request{
        .solution = as_confined(options, catalog::source_at(*options.file)),
        .problem = with_flags(options, std::move(choice.problem)),
        .given = {options.input},
        .effort = {options.tests ? options.budget : options.budget.value_or(usual_budget), options.tests},
        .seed = seed_of(options),
        .workers = options.jobs.value_or(usable_cores()),
        .progress = [&](const hunt::Progress& progress) { status.show(progress); }};
    const check::LastFailure last(request);
    request.given.last_failure = last.recall();
    const run::InterruptCatcher catcher;
    check::Outcome outcome = check::check(request);
    if (choice.archive_name) outcome.problem = *choice.archive_name;
    status.clear();
    publish(options, choice.account, outcome, last);
    if (outcome.interrupted) throw run::Interrupted();
    run::tidy_cache([&] {
        status.show(say("precompiling headers, once, for faster builds",
                        "다음 빌드를 위해 헤더를 미리 컴파일하는 중(한 번만)"));
    });
    return outcome.verdict == judge::Verdict::pass ? 0 : 1;
}

} // namespace puri::cli
