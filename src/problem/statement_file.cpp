#include "problem/statement_file.hpp"

#include "problem/examples.hpp"
#include "problem/listing.hpp"
#include "statement/statement.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

/// BaekjoonHub and LeetHub put a link to the problem at the top.
bool is_saved_from_a_site(const fs::path& readme) {
    constexpr std::size_t top_bytes = 600;
    std::error_code unreadable;
    if (fs::file_size(readme, unreadable) > statement::most_statement_bytes) return false;
    const std::string top = read_text(readme).substr(0, top_bytes);
    return contains(top, "programmers.co.kr/learn/courses/") || contains(top, "leetcode.com/problems/");
}

} // namespace

std::optional<fs::path> statement_file_in(const fs::path& folder) {
    const std::vector<fs::path> entries = entries_in(folder);
    for (const std::string_view name :
         split_words("statement.txt statement.md statement.html statement.txt.txt readme.md"))
        for (const fs::path& entry : entries)
            if (lower_case(entry.filename().native()) == name && has_file(entry) &&
                (name != "readme.md" || is_saved_from_a_site(entry)))
                return entry;
    return std::nullopt;
}

std::string read_statement_text(const fs::path& file) {
    std::string text = read_text(file, statement::most_statement_bytes);
    expect_utf8(file, text);
    return text;
}

void add_statement(judge::Problem& problem, const std::string& origin, std::string_view text) {
    statement::Statement read = statement::read_statement(origin, text);
    problem.statement = {origin, std::move(read.text)};
    if (!read.title.empty()) problem.title = verbatim(visible(read.title));
    problem.limits = read.limits;
    if (std::holds_alternative<judge::Comparison>(problem.checking)) problem.checking = read.comparison;
    problem.has_several_answers |= read.has_several_answers;
    problem.leaves_order_open = read.leaves_order_open;
    // A generator knows the input better than a reading of the page does.
    const bool has_other_parameters =
        !problem.parameters.empty() && (!read.examples || read.examples->parameters != problem.parameters);
    if (read.spec && problem.generators.empty() && !has_other_parameters) problem.spec = std::move(read.spec);
    if (std::ranges::any_of(problem.tests, &judge::Test::sample)) return;
    if (read.examples) add_examples(problem, *read.examples);
    for (std::size_t number = 1; auto& [input, output] : read.samples)
        problem.tests.push_back({fmt::format("example {}", number++), judge::Content(std::move(input)),
                                 output ? std::optional(judge::Content(std::move(*output))) : std::nullopt, true});
}

void add_statement(judge::Problem& problem, const fs::path& file) {
    add_statement(problem, origin_of(file.lexically_normal()), read_statement_text(file));
}

Message account_text(const judge::StatementAccount& account) {
    const std::size_t all = account.read + account.unread.size();
    if (all == 0) return say("no constraints found", "제한사항을 찾지 못함");
    if (!account.unread.empty())
        return say("{} of {} constraints read", "제한사항 {1}개 중 {0}개를 읽음", account.read, all);
    return all == 1 ? say("its 1 constraint read", "제한사항 1개를 읽음")
                    : say("all {} constraints read", "제한사항 {}개를 모두 읽음", all);
}

} // namespace puri::problem
