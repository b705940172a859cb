#include "problem/leetcode.hpp"

#include "judge/channels/function.hpp"
#include "problem/archive.hpp"
#include "problem/listing.hpp"
#include "problem/statement_file.hpp"
#include "spec/number.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::problem {
namespace {

constexpr std::string_view statement_name = "README_EN.md";
constexpr std::string_view solution_names = "Solution.py Solution.cpp Solution.java";

/// "0001.Two Sum" and "1-two-sum" are number 1, with the rest as their title.
struct Numbered {
    std::string name; ///< Empty if the text does not start with a number that LeetCode could have.
    std::string rest;

    explicit Numbered(std::string_view text) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const std::string_view number = from(digits, digits.find_first_not_of('0'));
        if (!number.empty() && number.size() <= 4) name = fmt::format("leetcode:{}", number);
        rest = text.substr(digits.size());
    }
};

std::optional<std::string> name_with_title(std::string_view slug, const std::vector<Titled>& titles) {
    const std::string letters = letters_of(slug);
    for (const auto& [name, title] : titles)
        if (!letters.empty() && name.starts_with("leetcode:") && letters_of(title) == letters) return name;
    return std::nullopt;
}

/// Whether the archive's solutions have the method or the class that `source` has.
bool solves(const run::Source& source, const std::string& name) {
    const auto folder = find_in_archive(name);
    if (!folder) return true;
    const std::string own = letters_of(judge::code_of(source).text());
    for (const std::string_view file : split_words(solution_names)) {
        if (!has_file(*folder / file)) continue;
        try {
            const auto target = judge::target_in({*folder / file}, {.call = std::string(functions::usual_name)}, true);
            return contains(own, letters_of(target.first().name));
        } catch (const Error&) { // A class of operations, which the examples will name.
            return true;
        }
    }
    return true;
}

} // namespace

std::vector<std::string> leetcode_files() {
    std::vector<std::string> patterns{"/LICENSE", fmt::format("/solution/*/*/{}", statement_name)};
    for (const std::string_view name : split_words(solution_names))
        patterns.push_back(fmt::format("/solution/*/*/{}", name));
    return patterns;
}

std::vector<Titled> leetcode_titles(const fs::path& clone) {
    std::vector<Titled> titles;
    for (const fs::path& hundred : entries_in(clone / "solution"))
        for (const fs::path& folder : entries_in(hundred))
            if (const Numbered problem(folder.filename().native());
                !problem.name.empty() && problem.rest.starts_with('.') && has_file(folder / statement_name))
                titles.push_back({problem.name, visible(problem.rest.substr(1))});
    std::ranges::sort(titles, {}, [](const Titled& problem) { return std::pair(problem.name.size(), problem.name); });
    return titles;
}

std::optional<fs::path> leetcode_folder(const std::string& number) {
    const Numbered wanted(number);
    if (wanted.name.empty() || !wanted.rest.empty()) return std::nullopt;
    const int first = std::stoi(number) / 100 * 100;
    for (const fs::path& folder :
         entries_in(archive_folder(Archive::leetcode) / fmt::format("solution/{:04}-{:04}", first, first + 99)))
        if (Numbered(folder.filename().native()).name == wanted.name && has_file(folder / statement_name))
            return folder;
    return std::nullopt;
}

std::optional<std::string> leetcode_name_of(const fs::path& folder) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    const Numbered problem(real.filename().native());
    if (problem.name.empty() || !fs::equivalent(real / "../../..", archive_folder(Archive::leetcode), missing))
        return std::nullopt;
    return problem.name;
}

judge::Problem read_leetcode_folder(const fs::path& folder) {
    judge::Problem problem{.published = true};
    add_statement(problem, *leetcode_name_of(folder), read_statement_text(folder / statement_name));
    problem.title = verbatim(visible(Numbered(fs::canonical(folder).filename().native()).rest.substr(1)));
    problem.statement->credit =
        say("The problem is LeetCode's. This copy and its solutions are from {}, under {}.",
            "문제의 출처는 LeetCode입니다. 이 사본과 정답 코드는 {}에서 가져왔고, {}을 따릅니다.",
            "https://github.com/doocs/leetcode", "CC BY-SA 4.0");
    for (const std::string_view name : split_words(solution_names))
        if (has_file(folder / name)) problem.references.push_back(source_at(folder / name));
    return problem;
}

std::optional<std::string> leetcode_problem_of(const run::Source& source, const std::vector<Titled>& titles) {
    if (!judge::may_be_called(source)) return std::nullopt;
    const std::string text = read_text(source.file, run::most_source_bytes);
    // vscode-leetcode writes "@lc app=leetcode id=1 lang=cpp", and leetgo the problem's address.
    if (const Numbered header(between(between(text, "@lc app=leetcode"), " id=")); !header.name.empty())
        return header.name;
    for (const std::string_view site : {"leetcode.com/problems/", "leetcode.cn/problems/"})
        if (auto name = name_with_title(between(text, site, "/"), titles); name && solves(source, *name)) return name;

    const fs::path path = fs::absolute(source.file).lexically_normal();
    const run::Code code = judge::code_of(source);
    const bool has_usual_name = code.find("solution (") || code.find("solution =");
    const bool is_marked =
        contains(text, "@leet") || contains(text, "@lc ") || contains(lower_case(path.native()), "leetcode");
    const bool is_plain = !has_usual_name && (is_marked || code.find("class Solution"));
    for (const std::string& part : {path.stem().native(), path.parent_path().filename().native()}) {
        const Numbered numbered(part);
        const std::string title = letters_of(title_of(numbered.name, titles));
        if (!title.empty() && letters_of(numbered.rest).starts_with(title)) return numbered.name;
        const auto name = numbered.name.empty() ? name_with_title(part, titles) : std::optional(numbered.name);
        if (name && is_plain && solves(source, *name)) return name;
    }
    return std::nullopt;
}

} // namespace puri::problem
