#include "problem/choice.hpp"

#include "functions/caller.hpp"
#include "judge/channels/function.hpp"
#include "problem/archive.hpp"
#include "problem/examples.hpp"
#include "problem/find.hpp"
#include "problem/folder.hpp"
#include "problem/leetcode.hpp"
#include "problem/listing.hpp"
#include "problem/overrides.hpp"
#include "problem/siblings.hpp"
#include "problem/source_name.hpp"
#include "problem/statement_file.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

using Clue = NameReading::Clue;

std::optional<std::string> name_in_archive(const judge::Problem& problem) {
    return problem.built_in == nullptr ? archive_name_of(problem.name) : std::nullopt;
}

Choice with_account(judge::Problem problem, const Message& why) {
    const auto name = name_in_archive(problem);
    const Message account = say("{} {}, {}", "{} {} ({})", visible(name.value_or(problem.name)), problem.title, why);
    return {std::move(problem), account, name};
}

/// Only a problem of the archive gets an account here: users know their own problems by the names that they typed.
Choice as_given(judge::Problem problem, const Message& why) {
    return name_in_archive(problem) ? with_account(std::move(problem), why) : Choice{std::move(problem)};
}

Message reason_for(Clue clue) {
    if (clue == Clue::file) return say("by the file's name", "파일 이름으로 찾음");
    if (clue == Clue::folder) return say("by the folder's name", "폴더 이름으로 찾음");
    return say("by its number and title in the path", "경로의 번호와 제목으로 찾음");
}

Message how_to_give_examples() {
    return say("paste the problem's page into statement.txt, beside your file",
               "문제 페이지를 복사해서 코드 옆의 statement.txt에 붙여 넣으세요");
}

Error question_about(const fs::path& source, const NameReading& reading) {
    const std::string file = visible(source.filename().native());
    if (!reading.other_judge.empty())
        return Error(
                   say("{} is filed under {}, and puri does not know that site's problems by number",
                       "{}: {} 문제로 보입니다. 이 사이트의 문제는 번호로 찾을 수 없습니다", file, reading.other_judge),
                   say("{},\n      or give --problem {} if it is Baekjoon's after all",
                       "{}.\n      백준 문제가 맞다면 --problem {}", how_to_give_examples(), reading.problems.front()))
            .for_want_of({"statement"});
    const std::vector<Titled> titles = read_titles();
    std::string choices;
    for (const std::string& problem : reading.problems) {
        const std::string title = title_of(problem, titles);
        choices += fmt::format("\n      --problem {}{}{}", problem, title.empty() ? "" : "   ", title);
    }
    return Error(say("which problem does {} solve? Its path leaves a doubt",
                     "{}: 어느 문제의 풀이인가요? 경로만으로는 확실하지 않습니다", file),
                 say("say which, or give --ref and --spec for another:{}",
                     "문제를 지정하세요. 여기에 없는 문제라면 --ref와 --spec을 쓰세요:{}", choices));
}

Error function_without_examples(const fs::path& source, const std::string& name) {
    return Error(
               say("{} holds only a function, as on Programmers or LeetCode, so its number is not taken for Baekjoon's",
                   "{}: 프로그래머스나 LeetCode처럼 함수만 있는 코드라서 번호를 백준 문제로 보지 않습니다",
                   visible(source.filename().native())),
               say("{},\n      or give --problem {} if it is Baekjoon's after all",
                   "{}.\n      백준 문제가 맞다면 --problem {}", how_to_give_examples(), name))
        .for_want_of({"statement"});
}

Error question_about_folder(const fs::path& source, const fs::path& part, const std::optional<std::string>& name) {
    const std::string folder = visible(folder_holding(source).native());
    Message advice = say("if it is, add --problem {}, or give each problem a folder of its own",
                         "맞다면 --problem {} 옵션을 붙이거나, 문제마다 폴더를 따로 만드세요", folder);
    if (name)
        advice += say(".\n      If it is not, move it away, or add --problem {}",
                      ".\n      아니라면 그 파일을 옮기거나 --problem {} 옵션을 붙이세요", *name);
    return Error(say("is {} meant for {}? The folder holds the sources of several problems",
                     "폴더에 여러 문제의 코드가 있습니다. {} 파일은 {}의 것인가요?",
                     visible(part.lexically_normal().native()), visible(source.filename().native())),
                 advice);
}

bool takes_parameters(const run::Source& source, const judge::Problem& problem) {
    try {
        return std::ranges::equal(judge::target_in(source, problem, false).first().parameters, problem.parameters, {},
                                  &functions::Parameter::name);
    } catch (const Error&) {
        return false;
    }
}

/// Whether the table of examples names the parameters of `solution`, and those of no other problem's source.
bool owns_the_examples(const run::Source& solution, const judge::Problem& folder, const Siblings& siblings) {
    return !folder.parameters.empty() && takes_parameters(solution, folder) &&
           std::ranges::none_of(siblings.otherwise_numbered(),
                                [&](const fs::path& other) { return takes_parameters({other}, folder); });
}

/// A file of the folder that could judge any source in it, and whose name does not say which one it is for.
std::optional<fs::path> unassigned_answers(const judge::Problem& folder, const Siblings& siblings) {
    if (const auto examples = examples_file_in(folder.name); examples && !folder.parameters.empty()) return examples;
    if (folder.statement) return folder.statement->origin;
    for (const judge::Test& test : folder.tests)
        if (siblings.owner_of(test.name) == Siblings::Owner::unknown && (test.answer || !folder.references.empty()))
            return fs::path(folder.name) / test.name;
    if (!folder.spec && folder.generators.empty()) return std::nullopt;
    if (folder.interactor) return folder.interactor->source.file;
    if (const auto* checker = std::get_if<judge::JudgeProgram>(&folder.checking)) return checker->source.file;
    return folder.references.empty() ? std::nullopt : std::optional(folder.references.front().file);
}

/// The archive has that problem's references too, which a page beside the source has not.
void drop_statement(judge::Problem& folder) {
    if (!std::exchange(folder.statement, std::nullopt) || examples_file_in(folder.name)) return;
    std::erase_if(folder.tests, [](const judge::Test& test) {
        return std::holds_alternative<std::string>(std::get<judge::Content>(test.input));
    });
    if (folder.spec && folder.spec->account) folder.spec.reset();
    folder.parameters.clear();
}

/// What the solution's folder holds for it. Among the sources of several problems, that is only the tests which are
/// named after it: a generator or a spec there may be for any of them.
judge::Problem folder_for(const run::Source& solution, const Siblings& siblings,
                          const std::optional<std::string>& archive_name) {
    judge::Problem folder = read_folder(folder_holding(solution.file), solution);
    if (archive_name && find_in_archive(*archive_name) && folder.references.empty()) drop_statement(folder);
    if (!siblings.is_one_of_numbered() || !has_own_layout(folder.name) || owns_the_examples(solution, folder, siblings))
        return folder;
    const auto is_unassigned = [&](const judge::Test& test) {
        return siblings.owner_of(test.name) == Siblings::Owner::unknown;
    };
    if (const auto part = unassigned_answers(folder, siblings))
        throw question_about_folder(solution.file, *part, archive_name);
    std::erase_if(folder.tests, is_unassigned);
    folder.spec.reset();
    folder.generators.clear();
    folder.references.clear();
    return folder;
}

/// Whether the folder is the problem, though the path has a number. Tests that are named after a numbered source only
/// add to the archive's problem, and so do saved counterexamples.
bool comes_before_archive(const judge::Problem& folder, const Siblings& siblings, Clue clue) {
    return folder.spec || !folder.generators.empty() || std::ranges::any_of(folder.tests, [&](const judge::Test& test) {
               return siblings.owner_of(test.name) != Siblings::Owner::this_problem || !folder.references.empty() ||
                      (clue != Clue::file && !is_named_as_counterexample(test.name));
           });
}

Choice by_solution(const ProblemRequest& request) {
    const fs::path& source = request.solution->file;
    const std::vector<Titled> titles = read_titles();
    const auto on_leetcode = leetcode_problem_of(*request.solution, titles);
    const NameReading reading = on_leetcode ? NameReading{{*on_leetcode}, Clue::file}
                                            : read_name(fs::absolute(source).lexically_normal(), titles);
    if (request.reference && reading.problems.empty() && !statement_file_in(folder_holding(source))) return {};
    const bool is_function =
        !on_leetcode && !reading.problems.empty() && (request.call || judge::is_only_a_function(*request.solution));
    const auto name = reading.is_sure() && !is_function ? std::optional(reading.problems.front()) : std::nullopt;

    const Siblings siblings(source);
    judge::Problem folder = folder_for(*request.solution, siblings, name);
    const bool has_given_inputs = request.input || request.generator;
    if (reading.problems.empty() || comes_before_archive(folder, siblings, reading.clue) ||
        (has_given_inputs && !folder.references.empty())) {
        if (!name || is_in_archive(source))
            return as_given(std::move(folder), say("the folder that the file is in", "파일이 들어 있는 폴더"));
        return {std::move(folder),
                say("the file's own folder, which comes before {}", "파일이 있는 폴더 ({}보다 우선)", *name)};
    }
    if (auto problem = name ? find_by_number(*name) : std::nullopt) {
        std::ranges::move(folder.tests, std::back_inserter(problem->tests));
        return with_account(std::move(*problem), reason_for(reading.clue));
    }
    // The user's own inputs can run without the archive.
    if (has_given_inputs || !folder.tests.empty()) return {std::move(folder)};
    if (is_function) throw function_without_examples(source, reading.problems.front());
    throw name ? not_in_archive(*name) : question_about(source, reading);
}

std::vector<run::Source> references_beside(const ProblemRequest& request) {
    return request.solution ? programs_named("ref", entries_in(folder_holding(request.solution->file)))
                            : std::vector<run::Source>();
}

/// Adds how much of the problem's statement was read.
void account_for_statement(Choice& choice) {
    const judge::Problem& problem = choice.problem;
    if (!problem.statement) return;
    const std::string file = visible(fs::path(problem.statement->origin).filename().native());
    if (!choice.archive_name)
        choice.account = problem.title.empty() ? say("from {}", "{}에서 읽음", file)
                                               : say("{}, from {}", "{} ({})", problem.title, file);
    if (problem.spec && problem.spec->account)
        choice.account += say("; {}", ", {}", account_text(*problem.spec->account));
}

Choice before_overrides(const ProblemRequest& request) {
    if (request.name) return as_given(find(*request.name, request.solution), say("as named", "직접 지정"));
    if (request.statement) return {{.references = references_beside(request)}};
    const bool has_answers = request.reference || request.interactor;
    const bool is_described =
        request.spec || request.spec_file || (has_answers && (request.generator || request.input));
    return is_described || !request.solution ? Choice() : by_solution(request);
}

} // namespace

Choice choose(const ProblemRequest& request) {
    Choice choice = before_overrides(request);
    apply_overrides(request, choice.problem);
    account_for_statement(choice);
    return choice;
}

bool has_inputs(const judge::Problem& problem) {
    return problem.spec || !problem.tests.empty() || !problem.generators.empty();
}

Error no_tests(const judge::Problem& problem) {
    const Message cause = say("this problem has no saved tests", "이 문제에는 저장된 테스트가 없습니다");
    if (problem.call) return Error(cause, how_to_give_examples()).for_want_of({"statement"});
    if (has_inputs(problem))
        return Error(cause,
                     say("`puri check` makes inputs of its own, and `puri run` takes a sample that you paste",
                         "`puri check`는 입력을 직접 만들어 채점하고, `puri run`에는 예제를 붙여 넣을 수 있습니다"));
    return Error(
        cause, say("save the samples as test/1.in and test/1.out beside your file, or name the problem with --problem",
                   "예제를 코드 옆에 test/1.in, test/1.out으로 저장하거나 --problem으로 문제를 지정하세요"));
}

Error no_inputs(const ProblemRequest& request, const judge::Problem& problem) {
    if (problem.call && problem.references.empty())
        return Error(say("the solution is a function, and there is nothing to call it with",
                         "함수를 채점하려는데 넣을 인자가 없습니다"),
                     how_to_give_examples())
            .for_want_of({"statement"});
    if (problem.name.empty() || !problem.references.empty())
        return Error(
            say("there is a reference, but no input to run it on", "정답 코드는 있지만 실행할 입력이 없습니다"),
            say("describe the input, as in --spec 'n:1..100; a[n]:1..1e9', or give --gen or --input",
                "--spec 'n:1..100; a[n]:1..1e9'처럼 입력 형식을 적거나 --gen 또는 --input을 지정하세요"));
    const std::string folder = problem.name == "." ? fs::current_path().native() : problem.name;
    const Message cause = say("the folder {} holds no tests, input.spec or generator",
                              "{} 폴더에 테스트도 input.spec도 생성기도 없습니다", visible(folder));
    if (request.name)
        return Error(cause, say("`puri new DIR --from SAMPLE` starts a problem folder",
                                "`puri new DIR --from 예제`로 문제 폴더를 만들 수 있습니다"));
    return Error(
               cause,
               say("paste the problem's page into statement.txt, beside your file.\n"
                   "      Or name the problem, as in --problem boj:1753, or give a right solution and the input's format:\n"
                   "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'",
                   "문제 페이지를 복사해서 코드 옆의 statement.txt에 붙여 넣으세요.\n"
                   "      또는 --problem boj:1753처럼 문제를 지정하거나, 다음처럼 정답 코드와 입력 형식을 알려 주세요\n"
                   "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'"))
        .for_want_of({"statement"});
}

} // namespace puri::problem
