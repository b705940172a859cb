#include "problem/kattis_programs.hpp"
#include "problem/layouts.hpp"
#include "problem/listing.hpp"
#include "problem/test_files.hpp"
#include "text/constants.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

#include <algorithm>
#include <charconv>

namespace puri::problem {
namespace {

constexpr int most_group_depth = 16;

Yaml yaml_or_nothing(const fs::path& file) {
    return has_file(file) ? Yaml::read(file) : Yaml();
}

bool holds_word(const Yaml& words, std::string_view word) {
    return std::ranges::count(words.words(), word) > 0;
}

bool is_of_kind(const Yaml& settings, std::string_view kind) {
    return holds_word(settings["type"], kind) || holds_word(settings["validation"], kind);
}

void refuse_what_cannot_be_judged(const fs::path& package, const Yaml& settings) {
    const auto is = [&](std::string_view kind) { return is_of_kind(settings, kind); };
    if (is("multi-pass")) throw cannot_judge(package, say("multi-pass", "투 스텝(multi-pass)"));
    if (is("scoring") || is("score")) throw cannot_judge(package, say("scoring", "부분 점수(scoring)"));
    if (is("submit-answer")) throw cannot_judge(package, say("submit-answer", "답안 제출(submit-answer)"));
}

Message title_of(const Yaml& name) {
    if (!name.is_map()) return name ? verbatim(visible(name.text())) : Message();
    if (name.entries().empty()) return {};
    const Yaml& english = name["en"] ? name["en"] : name.entries().front();
    return {visible(english.text()), visible((name["ko"] ? name["ko"] : english).text())};
}

void read_limits(const Yaml& limits, bool legacy, judge::Problem& problem) {
    problem.limits.memory_bytes =
        (limits["memory"] ? limits["memory"].integer(1, most_megabytes) : 2048) * run::megabyte;
    if (const Yaml& output = limits["output"])
        problem.limits.output_bytes = std::min(output.integer(1, most_megabytes) * run::megabyte, most_file_bytes);
    const Yaml& multiplier = legacy ? limits["time_multiplier"] : limits["time_multipliers"]["ac_to_time_limit"];
    if (const Yaml& time = limits["time_limit"])
        problem.limits.cpu_seconds = time.number(least_seconds, most_seconds);
    else
        problem.time_multiplier = multiplier ? multiplier.number(1, 1000) : legacy ? 5 : 2;
    if (const Yaml& step = limits["time_resolution"])
        problem.time_resolution = step.number(least_seconds, most_seconds);
}

/// {{name}} stands for a constant's value, and {{name.variant}} for another way to write it.
Replacements constants_in(const Yaml& constants) {
    Replacements replacements;
    for (const Yaml& constant : constants.entries()) {
        const std::string& value = (constant.is_map() ? constant["value"] : constant).text();
        replacements.emplace_back("{{" + constant.key() + "}}", value);
        if (!constant.is_map()) replacements.emplace_back("{{" + constant.key() + ".value}}", value);
        if (!constant.is_map()) continue;
        for (const Yaml& variant : constant.entries())
            replacements.emplace_back("{{" + constant.key() + '.' + variant.key() + "}}", variant.text());
    }
    return replacements;
}

/// The settings of a group of tests, or of one test, with those that it inherits.
struct Group {
    const Replacements* constants;
    Yaml input_arguments;
    Yaml output_arguments;

    /// This group as changed by the settings in `file`.
    Group with(const fs::path& file) const {
        if (!has_file(file)) return *this;
        const Yaml settings = Yaml::parse(file, with_constants(file, read_text(file, Yaml::most_bytes), *constants));
        if (!settings["args"].words().empty()) throw cannot_judge(file, say("command-line argument", "명령줄 인자"));
        Group changed = *this;
        for (const char* key : {"input_validator_flags", "input_validator_args"})
            if (settings[key]) changed.input_arguments = settings[key];
        for (const char* key : {"output_validator_flags", "output_validator_args"})
            if (settings[key])
                changed.output_arguments = settings[key].is_map() ? settings[key]["flags"] : settings[key];
        return changed;
    }

    Group in(const fs::path& folder) const { return with(folder / "testdata.yaml").with(folder / "test_group.yaml"); }
};

/// Changes `comparison` as the arguments of Kattis's default output validator say.
void apply_flags(const Yaml& flags, judge::Comparison& comparison) {
    const std::vector<std::string> words = flags.words();
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& flag = words[i];
        const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
        const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
        if (flag == "case_sensitive") {
            comparison.ignore_case = false;
        } else if (flag == "space_change_sensitive") {
            comparison.unit = judge::Comparison::Unit::tokens_and_spaces;
        } else if (absolute || relative) {
            const std::string_view number = ++i < words.size() ? words[i] : std::string_view();
            double tolerance = -1;
            if (std::from_chars(number.begin(), number.end(), tolerance).ptr != number.end() || !(tolerance >= 0))
                throw flags.error(say("{} needs a number after it", "{} 뒤에는 수가 와야 합니다", flag));
            if (absolute) comparison.absolute_tolerance = tolerance;
            if (relative) comparison.relative_tolerance = tolerance;
        } else {
            throw flags.error(say("unknown comparison flag \"{}\"", "알 수 없는 비교 옵션: \"{}\"", visible(flag)));
        }
    }
}

struct Package {
    fs::path folder;
    Yaml validator_flags;
    Group secret; ///< Its settings also apply to generated inputs.
    std::optional<run::Source> output_validator;

    judge::Checking checking_for(const Group& group) const {
        if (output_validator) {
            judge::JudgeProgram checker{*output_validator, judge::Convention::kattis, validator_flags.words()};
            std::ranges::move(group.output_arguments.words(), std::back_inserter(checker.arguments));
            return checker;
        }
        judge::Comparison comparison{.unit = judge::Comparison::Unit::tokens, .ignore_case = true};
        apply_flags(validator_flags, comparison);
        apply_flags(group.output_arguments, comparison);
        return comparison;
    }

    void add_tests(const fs::path& place, const Group& above, int depth, judge::Problem& problem) const {
        if (depth > most_group_depth)
            throw Error(say("{}: test groups are nested more than {} deep", "{}: 테스트 그룹이 {}단계보다 깊습니다",
                            visible(place.native()), most_group_depth));
        if (place.extension() == ".files") throw cannot_judge(place, say("file input", "파일 입력"));
        const Group group = above.in(place);
        const auto entries = entries_in(place);
        for (judge::Test& test : tests_among(entries, folder / "data")) {
            test.sample = test.name.starts_with("sample/");
            const Group own = group.with((folder / "data" / test.name).replace_extension(".yaml"));
            if (own.output_arguments.words() != secret.output_arguments.words()) test.checking = checking_for(own);
            for (const judge::JudgeProgram& validator : problem.validators)
                test.validator_arguments[validator.source.file] =
                    kattis_arguments_for(validator.source.file, own.input_arguments);
            problem.tests.push_back(std::move(test));
        }
        for (const fs::path& entry : entries)
            if (has_folder(entry)) add_tests(entry, group, depth + 1, problem);
    }
};

/// In an interactive package the output validator is the interactor, and no output is left to check.
void make_interactive(judge::Problem& problem) {
    problem.interactor = std::get<judge::JudgeProgram>(std::exchange(problem.checking, {}));
    for (judge::Test& test : problem.tests)
        if (const auto own = std::exchange(test.checking, std::nullopt))
            test.interactor_arguments = std::get<judge::JudgeProgram>(*own).arguments;
}

} // namespace

bool is_kattis_package(const fs::path& folder) {
    if (has_folder(folder / "data/sample") || has_folder(folder / "data/secret")) return true;
    const Yaml settings = yaml_or_nothing(folder / "problem.yaml");
    return settings["problem_format_version"] || (settings && has_folder(folder / "submissions/accepted"));
}

judge::Problem read_kattis_package(const fs::path& folder) {
    const Yaml settings = yaml_or_nothing(folder / "problem.yaml");
    refuse_what_cannot_be_judged(folder, settings);
    const Yaml& version = settings["problem_format_version"];
    const bool legacy = !version || version.text().starts_with("legacy");

    judge::Problem problem{.title = title_of(settings["name"]), .references = kattis_references(folder)};
    read_limits(settings["limits"], legacy, problem);
    problem.allowances.emplace();
    problem.constants = constants_in(settings["constants"]);
    for (run::Source& reference : problem.references) reference.replacements = problem.constants;

    const Group data = Group{&problem.constants}.in(folder / "data");
    Package package{folder, settings["validator_flags"], data.in(folder / "data/secret")};
    const bool is_interactive = is_of_kind(settings, "interactive");
    if (is_interactive || holds_word(settings["validation"], "custom") || has_folder(folder / "output_validator") ||
        (!legacy && has_folder(folder / "output_validators")))
        package.output_validator = kattis_output_validator(folder);
    if (package.output_validator) package.output_validator->replacements = problem.constants;

    problem.checking = package.checking_for(package.secret);
    problem.validators = kattis_input_validators(folder, problem.warnings);
    for (const char* name : {"sample", "secret"}) package.add_tests(folder / "data" / name, data, 0, problem);
    for (judge::JudgeProgram& validator : problem.validators) {
        validator.source.replacements = problem.constants;
        // If only the groups give arguments, other inputs get the last group's, which are usually the widest.
        const bool by_last_group = !package.secret.input_arguments && !problem.tests.empty();
        validator.arguments = by_last_group
                                  ? problem.tests.back().validator_arguments.at(validator.source.file)
                                  : kattis_arguments_for(validator.source.file, package.secret.input_arguments);
    }
    if (is_interactive) make_interactive(problem);
    if (has_folder(folder / "include")) add(problem.warnings, Note("include-ignored"));
    return problem;
}

} // namespace puri::problem
