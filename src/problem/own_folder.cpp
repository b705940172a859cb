#include "judge/channels/function.hpp"
#include "problem/examples.hpp"
#include "problem/layouts.hpp"
#include "problem/listing.hpp"
#include "problem/siblings.hpp"
#include "problem/statement_file.hpp"
#include "problem/test_files.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

constexpr std::int64_t format_version = 1;

run::FileNames file_names_in(const Yaml& files) {
    const std::vector<std::string> words = files.words();
    if (words.size() != 2 || words[0].ends_with(','))
        throw files.error(say("files takes two names, as in [sum.in, sum.out]",
                              "files에는 [sum.in, sum.out]처럼 이름 두 개를 쓰세요"));
    run::FileNames names{words[0], words[1]};
    if (const auto fault = names.fault()) throw files.error(*fault);
    return names;
}

Yaml settings_in(const fs::path& folder) {
    if (!has_file(folder / "problem.yaml")) return {};
    Yaml settings = Yaml::read(folder / "problem.yaml");
    // The version comes first: a later one may have other keys.
    if (const Yaml& version = settings["version"]; version && version.integer(1, 1000) > format_version)
        throw version.error(say("this puri reads version {} of problem.yaml",
                                "이 puri는 problem.yaml 버전 {}만 읽습니다", format_version),
                            say("update puri", "puri를 업데이트하세요"));
    settings.allow_keys(
        {"version", "title", "url", "time_limit", "memory_limit", "tolerance", "any_order", "call", "files"});
    return settings;
}

/// They come before what a statement says.
void apply_settings(const Yaml& settings, judge::Problem& problem) {
    if (const Yaml& title = settings["title"]) problem.title = verbatim(visible(title.text()));
    if (const Yaml& time = settings["time_limit"])
        problem.limits.cpu_seconds = time.number(least_seconds, most_seconds);
    if (const Yaml& memory = settings["memory_limit"])
        problem.limits.memory_bytes = memory.integer(1, most_megabytes) * run::megabyte;
    const auto* stated = std::get_if<judge::Comparison>(&problem.checking);
    judge::Comparison comparison = stated != nullptr ? *stated : judge::Comparison();
    if (const Yaml& tolerance = settings["tolerance"])
        comparison.absolute_tolerance = comparison.relative_tolerance = tolerance.number(0, 1);
    if (const Yaml& order = settings["any_order"]) {
        const auto levels = judge::any_order_named(order.text());
        if (!levels)
            throw order.error(say("any_order is one of true, false, outer, inner and all",
                                  "any_order의 값은 true, false, outer, inner, all 중 하나입니다"));
        comparison.any_order = *levels;
    }
    if (stated != nullptr) problem.checking = comparison;
    if (const Yaml& call = settings["call"]) problem.call = call.text();
    if (const Yaml& files = settings["files"]) problem.files = file_names_in(files);
}

/// A folder may hold a page of another site, or notes, under that name. Its other parts then work as they are.
void add_own_statement(judge::Problem& problem, const fs::path& folder) {
    try {
        if (const auto file = statement_file_in(folder)) add_statement(problem, *file);
    } catch (const Error& fault) {
        const Message where =
            fault.place ? say("{}, {}", "{}, {}", visible(fault.place->origin), with_line(fault)) : fault.cause;
        if (!has_file(folder / "input.spec")) add(problem.warnings, Note("statement-skipped", where));
    }
}

/// Tests that are named after other sources are shared only where the folder is made for one problem, as its spec, its
/// reference or its other tests show.
void drop_other_problems_tests(judge::Problem& problem, const fs::path& folder, const Siblings& siblings) {
    const auto has_owner = [&](Siblings::Owner owner) {
        return [&siblings, owner](const judge::Test& test) { return siblings.owner_of(test.name) == owner; };
    };
    const bool has_shared_parts = has_file(folder / "input.spec") || has_file(folder / "problem.yaml") ||
                                  !problem.references.empty() || !problem.generators.empty() ||
                                  std::ranges::any_of(problem.tests, has_owner(Siblings::Owner::unknown));
    if (siblings.have_several_numbers() || !has_shared_parts)
        std::erase_if(problem.tests, has_owner(Siblings::Owner::other_problem));
}

bool lies_in(const fs::path& folder, const std::optional<run::Source>& solution) {
    std::error_code missing;
    return solution && fs::equivalent(folder, folder_holding(solution->file), missing);
}

} // namespace

judge::Problem read_own_folder(const fs::path& folder, const std::optional<run::Source>& solution) {
    const auto siblings = lies_in(folder, solution) ? std::optional(Siblings(solution->file)) : std::nullopt;
    judge::Problem problem;
    const Yaml settings = settings_in(folder);

    const auto entries = entries_in(folder);
    problem.references = programs_named("ref", entries);
    problem.generators = programs_named("gen", entries);
    for (run::Source& source : programs_named("validator", entries)) problem.validators.push_back({std::move(source)});
    if (const auto checkers = programs_named("checker", entries); !checkers.empty())
        problem.checking = judge::JudgeProgram{checkers.front()};
    if (const auto interactors = programs_named("interactor", entries); !interactors.empty())
        problem.interactor = judge::JudgeProgram{interactors.front()};

    problem.tests = tests_among(entries, folder);
    // A NAME.in with no answer and no reference is probably no test, but a file such as Makefile.in.
    if (problem.references.empty() && !problem.interactor)
        std::erase_if(problem.tests, [](const judge::Test& test) { return !test.answer; });
    std::vector<fs::path> files = entries;
    for (const fs::path& entry : entries) {
        if (!is_test_folder(entry)) continue;
        const auto inside = entries_in(entry);
        std::ranges::move(tests_among(inside, folder), std::back_inserter(problem.tests));
        files.insert(files.end(), inside.begin(), inside.end());
    }
    // A pair such as in/1.in and out/1.out gives the answer to a test that is there already.
    for (judge::Test& test : otherwise_named_tests(files, folder, siblings ? solution->file.stem() : "")) {
        const auto known = std::ranges::find(problem.tests, test.name, &judge::Test::name);
        if (known == problem.tests.end())
            problem.tests.push_back(std::move(test));
        else if (!known->answer)
            known->answer = test.answer;
    }
    if (siblings) drop_other_problems_tests(problem, folder, *siblings);

    // Among the sources of several problems, a table of examples cannot be meant for a whole program.
    const bool may_use_examples =
        !siblings || !siblings->is_one_of_numbered() || settings["call"] || judge::is_only_a_function(*solution);
    if (const auto examples = may_use_examples ? examples_file_in(folder) : std::nullopt)
        add_examples(problem, functions::read_examples(*examples));
    add_own_statement(problem, folder);
    apply_settings(settings, problem);

    problem.ignored = ignored_files(folder, problem);
    if (siblings && !problem.tests.empty())
        std::erase_if(problem.ignored, [&](const fs::path& file) {
            return !is_source(file) && siblings->owner_of(file) == Siblings::Owner::other_problem;
        });
    return problem;
}

} // namespace puri::problem
