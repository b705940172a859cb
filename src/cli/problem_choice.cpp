#include "cli/problem_choice.hpp"

#include "catalog/archive.hpp"
#include "catalog/catalog.hpp"
#include "catalog/folder.hpp"
#include "catalog/source_name.hpp"
#include "text/unicode.hpp"

namespace puri::cli {
namespace {

using Clue = catalog::NameReading::Clue;

std::optional<std::string> archive_name_of(const judge::Problem& problem) {
    return problem.built_in == nullptr ? catalog::archive_name_of(problem.name) : std::nullopt;
}

ProblemChoice with_account(judge::Problem problem, const Message& why) {
    const auto name = archive_name_of(problem);
    const Message account = say("{} {}, {}", "{} {} ({})", visible(name.value_or(problem.name)), problem.title, why);
    return {std::move(problem), account, name};
}

/// Only the archive's problems need an account then: users know their own by the name that they typed.
ProblemChoice as_given(judge::Problem problem, const Message& why) {
    return archive_name_of(problem) ? with_account(std::move(problem), why) : ProblemChoice{std::move(problem)};
}

Message reason_for(Clue clue) {
    if (clue == Clue::file) return say("by the file's name", "파일 이름으로 찾음");
    if (clue == Clue::folder) return say("by the folder's name", "폴더 이름으로 찾음");
    return say("by its number and title in the path", "경로의 번호와 제목으로 찾음");
}

Error question_about(const fs::path& source, const catalog::NameReading& reading) {
    const std::string file = visible(source.filename().native());
    if (!reading.other_judge.empty())
        return Error(
            say("{} is filed under {}, and puri knows only Baekjoon's problems by number",
                "{}: {} 문제로 보입니다. puri가 번호로 찾을 수 있는 것은 백준 문제뿐입니다", file, reading.other_judge),
            say("give a right solution and the input's format with --ref and --spec,\n"
                "      or --problem {} if it is Baekjoon's after all",
                "--ref와 --spec으로 정답 코드와 입력 형식을 알려 주세요.\n      백준 문제가 맞다면 --problem {}",
                reading.problems.front()));
    const std::vector<catalog::Titled> titles = catalog::read_titles();
    std::string choices;
    for (const std::string& problem : reading.problems) {
        const std::string title = catalog::title_of(problem, titles);
        choices += fmt::format("\n      --problem {}{}{}", problem, title.empty() ? "" : "   ", title);
    }
    return Error(say("which problem does {} solve? Its path leaves a doubt",
                     "{}: 어느 문제의 풀이인가요? 경로만으로는 확실하지 않습니다", file),
                 say("say which, or give --ref and --spec for another:{}",
                     "문제를 지정하세요. 여기에 없는 문제라면 --ref와 --spec을 쓰세요:{}", choices));
}

ProblemChoice by_source(const Options& options) {
    const fs::path& source = *options.file;
    if (!fs::exists(source)) throw cannot_read(source, ENOENT);
    const auto reading = catalog::read_name(fs::absolute(source).lexically_normal(), catalog::read_titles());
    if (options.ref && reading.problems.empty()) return {};

    judge::Problem own = catalog::read_folder(source.has_parent_path() ? source.parent_path() : ".");
    const bool is_sure = reading.clue != Clue::doubtful;
    const bool has_given_inputs = options.input || options.gen;
    if (has_inputs(own) || reading.problems.empty() || (has_given_inputs && !own.references.empty())) {
        if (!is_sure || catalog::is_in_archive(source))
            return as_given(std::move(own), say("the folder that the file is in", "파일이 들어 있는 폴더"));
        const Message account =
            say("the file's own folder, which comes before {}", "파일이 있는 폴더 ({}보다 우선)", reading.problems[0]);
        return {std::move(own), account};
    }
    const std::string& name = reading.problems.front();
    if (auto problem = is_sure ? catalog::find_by_number(name) : std::nullopt)
        return with_account(std::move(*problem), reason_for(reading.clue));
    // Inputs of one's own can run without the archive.
    if (has_given_inputs) return {std::move(own)};
    throw is_sure ? catalog::not_in_archive(name) : question_about(source, reading);
}

} // namespace

ProblemChoice choose_problem(const Options& options) {
    if (options.problem) return as_given(catalog::find(*options.problem), say("as named", "직접 지정"));
    const bool is_described =
        options.spec || options.spec_file || ((options.ref || options.interactor) && (options.gen || options.input));
    return is_described || !options.file ? ProblemChoice() : by_source(options);
}

bool has_inputs(const judge::Problem& problem) {
    return problem.spec || !problem.tests.empty() || !problem.generators.empty();
}

} // namespace puri::cli
