#include "problem/find.hpp"

#include "classics/classics.hpp"
#include "problem/archive.hpp"
#include "problem/folder.hpp"
#include "problem/listing.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::problem {
namespace {

judge::Problem problem_of(const judge::BuiltIn& built_in) {
    judge::Problem problem{.name = built_in.name, .title = built_in.title, .limits = built_in.limits};
    for (int number = 1; number <= built_in.samples; ++number) {
        const std::string name = fmt::format("sample{}", number);
        problem.tests.push_back({.name = name,
                                 .input = built_in.file(name + ".in"),
                                 .answer = built_in.file(name + ".ans"),
                                 .sample = true});
    }
    problem.spec = {built_in.name + "/input.spec", built_in.file("input.spec")};
    problem.built_in = &built_in;
    return problem;
}

Error unknown_problem(const std::string& typed) {
    std::vector<std::string> names;
    for (const judge::BuiltIn& built_in : built_ins()) names.insert(names.end(), {built_in.name, built_in.alias});
    const bool is_number = typed.size() <= 5 && typed.find_first_not_of("0123456789") == std::string::npos;
    const auto nearest = is_number ? "boj:" + typed : nearest_name(typed, names);
    return Error(say("'{}' is neither a built-in problem nor a folder", "'{}': 내장 문제도 아니고 폴더도 아닙니다",
                     visible_head(typed, 200)),
                 nearest ? say("did you mean {}?", "비슷한 이름: {}", *nearest)
                         : say("`puri list` shows the built-in problems, and `puri new DIR` starts a folder",
                               "내장 문제 목록은 `puri list`, 새 문제 폴더 만들기는 `puri new DIR`"));
}

} // namespace

const std::vector<judge::BuiltIn>& built_ins() {
    static const std::vector<judge::BuiltIn> all{classics::wheel(), classics::messi(), classics::shuffle()};
    return all;
}

const judge::BuiltIn* find_built_in(const std::string& name) {
    for (const judge::BuiltIn& built_in : built_ins())
        if (lower_case(name) == built_in.name || name == built_in.alias) return &built_in;
    return nullptr;
}

std::optional<judge::Problem> find_by_number(const std::string& name) {
    if (const auto folder = find_in_archive(name)) return read_folder(*folder);
    for (const judge::BuiltIn& built_in : built_ins())
        if (lower_case(name) == "boj:" + built_in.alias && contains(built_in.source.en, "Baekjoon"))
            return problem_of(built_in);
    return std::nullopt;
}

judge::Problem find(const std::string& name_or_folder, const std::optional<run::Source>& solution) {
    if (const judge::BuiltIn* built_in = find_built_in(name_or_folder)) return problem_of(*built_in);
    if (has_folder(name_or_folder)) return read_folder(name_or_folder, solution);
    if (!is_archive_name(name_or_folder)) throw unknown_problem(name_or_folder);
    if (auto problem = find_by_number(name_or_folder)) return std::move(*problem);
    throw not_in_archive(name_or_folder);
}

} // namespace puri::problem
