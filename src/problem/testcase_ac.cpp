#include "languages/build.hpp"
#include "problem/layouts.hpp"
#include "problem/listing.hpp"
#include "text/asset.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

bool is_published(const fs::path& path) {
    return contains(fs::weakly_canonical(path).native(), "/testcase/");
}

/// `file` under the standard that `codes` pins for it, as "cpp14" or "c99". Other C++ may need C++23, but nearly all of
/// it is C++17 too, and then shares the precompiled headers of the user's own programs.
run::Source pinned_source(const fs::path& file, const Yaml& metadata) {
    run::Source source = source_at(file);
    const Yaml& pinned = metadata["codes"][file.filename().native()];
    const std::string tag = pinned ? pinned.text() : "";
    if (!pinned && file.extension() == ".cpp") source.standards = {"-std=gnu++17", "-std=gnu++2b"};
    if (tag == "cpp14" || tag == "cpp17" || tag == "cpp20" || tag == "cpp23")
        source.flags = {"-std=gnu++" + tag.substr(3)};
    if (tag == "c99" || tag == "c11") source.flags = {"-std=gnu" + tag.substr(1)};
    source.macros = {"BOJ"};
    source.one_of_many = is_published(file);
    if (tag == "pypy3" && run::can_build({.file = file, .language = "pypy"})) source.language = "pypy";
    return source;
}

void read_limits_of_metadata(const Yaml& metadata, run::Limits& limits) {
    limits.cpu_seconds = 2;
    // A limit of 0 stands for one that is not known.
    if (const Yaml& time = metadata["timeLimitMs"])
        if (const double milliseconds = time.number(0, most_seconds * 1000); milliseconds > 0)
            limits.cpu_seconds = milliseconds / 1000;
    if (const Yaml& memory = metadata["memoryLimitMb"])
        if (const auto megabytes = memory.integer(0, most_megabytes); megabytes > 0)
            limits.memory_bytes = megabytes * run::megabyte;
}

std::optional<judge::Content> answer_at(const fs::path& file) {
    if (!has_file(file)) return std::nullopt;
    return file;
}

judge::Test fixed_test(const fs::path& file) {
    std::string name = file.filename();
    judge::Test test{.name = name, .input = judge::Content(file), .sample = name.starts_with("sample")};
    if (const auto in = name.find(".in"); in != std::string::npos)
        test.answer = answer_at(file.parent_path() / name.replace(in, 3, ".out"));
    return test;
}

bool is_fixed_input(const fs::path& file) {
    const std::string name = file.filename();
    if (contains(name, ".out") || is_source(file) || !has_file(file)) return false;
    return name.starts_with("testcase") || name.ends_with(".in") || contains(name, ".in.");
}

void add_program(const fs::path& file, const Yaml& metadata, judge::Problem& problem) {
    const std::string name = file.filename();
    if (name.starts_with("correct")) problem.references.push_back(pinned_source(file, metadata));
    if (name.starts_with("generator")) problem.generators.push_back(pinned_source(file, metadata));
    if (name.starts_with("singlegen"))
        problem.tests.push_back({name, pinned_source(file, metadata), answer_at(file.native() + ".out")});
    if (name == "validator.cpp") problem.validators.push_back({pinned_source(file, metadata)});
    if (name == "checker.cpp")
        problem.checking = judge::JudgeProgram{.source = pinned_source(file, metadata), .cleans_outputs = true};
}

/// The number of a problem of Baekjoon's, from the link to its statement or from its folder's path.
std::optional<std::string> baekjoon_number(const fs::path& folder, const Yaml& metadata) {
    if (const fs::path path = fs::canonical(folder); path.parent_path().filename() == "boj") return path.filename();
    const Yaml& link = metadata["externalLink"];
    if (link && contains(link.text(), "acmicpc.net")) return fs::path(link.text()).filename();
    return std::nullopt;
}

judge::Allowances baekjoon_allowances(const std::string& number, const run::Limits& limits) {
    const Yaml table = Yaml::parse("baekjoon.yaml", std::string(asset("problem/baekjoon.yaml")));
    judge::Allowances allowances;
    for (const Yaml& row : table["languages"].entries()) {
        const auto term = [&](std::size_t place) { return row.items().at(place).number(0, most_megabytes); };
        allowances[row.key()] = {term(0), term(1), term(2), term(3)};
    }
    // A limit of the problem's own is kept as an addition, so that --time-limit and --memory-limit still move it.
    for (const Yaml& row : table["problems"][number].entries()) {
        run::Allowance& allowance = allowances[row.key()];
        if (const Yaml& seconds = row["seconds"]) {
            allowance.time_factor = 1;
            allowance.extra_seconds = std::max(0.0, seconds.number(0, most_seconds) - limits.cpu_seconds);
        }
        if (const Yaml& megabytes = row["megabytes"]) {
            const double usual = static_cast<double>(limits.memory_bytes) / run::megabyte;
            allowance.memory_factor = 1;
            allowance.extra_megabytes = std::max(0.0, megabytes.number(0, most_megabytes) - usual);
        }
    }
    return allowances;
}

bool is_set(const Yaml& flag) {
    return flag && flag.boolean();
}

} // namespace

bool is_testcase_ac_folder(const fs::path& folder) {
    const fs::path metadata = folder / "metadata.yaml";
    if (has_file(metadata) && contains(read_text(metadata, Yaml::most_bytes), "timeLimitMs")) return true;
    const auto entries = entries_in(folder);
    const auto has_program = [&](std::string_view prefix) {
        return std::ranges::any_of(entries, [&](const fs::path& entry) {
            return entry.filename().native().starts_with(prefix) && is_source(entry);
        });
    };
    return has_program("correct") && !has_program("ref.") &&
           (has_file(metadata) || has_program("generator") || has_program("validator."));
}

judge::Problem read_testcase_ac_folder(const fs::path& folder) {
    const Yaml metadata = has_file(folder / "metadata.yaml") ? Yaml::read(folder / "metadata.yaml") : Yaml();
    judge::Problem problem;
    if (const Yaml& title = metadata["title"]) problem.title = verbatim(visible(title.text()));
    read_limits_of_metadata(metadata, problem.limits);
    problem.published = is_published(folder);
    problem.macros = {"BOJ"};
    // The archive's other judges give no allowance. The judge of a folder that was copied out is not known.
    if (const auto number = baekjoon_number(folder, metadata))
        problem.allowances = baekjoon_allowances(*number, problem.limits);
    else if (problem.published)
        problem.allowances.emplace();
    problem.checking = judge::Comparison{.unit = judge::Comparison::Unit::spaces_as_line_breaks};

    for (const fs::path& entry : entries_in(folder)) {
        if (is_source(entry)) add_program(entry, metadata, problem);
        if (is_fixed_input(entry)) problem.tests.push_back(fixed_test(entry));
    }
    if (is_set(metadata["outputOnly"])) {
        problem.tests = {{.name = "outputOnly", .input = judge::Content(std::string())}};
        problem.generators.clear();
        problem.validators.clear();
    }
    problem.has_several_answers = is_set(metadata["isSpecialJudge"]);
    return problem;
}

} // namespace puri::problem
