#include "statement/statement.hpp"

#include "statement/reading.hpp"
#include "statement/words/sentence.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <cmath>
#include <set>

namespace puri::statement {
namespace {

/// AtCoder's usual limits. The other two sites give none, and allow at least as much.
constexpr run::Limits usual_limits{.cpu_seconds = 2, .memory_bytes = 1024 * run::megabyte};

constexpr std::size_t most_sentences = 3000;

Error no_examples(const std::string& origin) {
    return Error(say("{} has no examples that puri can read, so it is not taken for a problem's statement",
                     "{}에 읽을 수 있는 예제가 없어 문제 지문으로 볼 수 없습니다", visible(origin)),
                 say("paste the whole page of a problem from Programmers, LeetCode or AtCoder, with its examples",
                     "프로그래머스, LeetCode, AtCoder의 문제 페이지를 예제까지 모두 복사해서 붙여 넣으세요"));
}

std::vector<std::string> sentences_of(const std::string& origin, const Page& page) {
    std::vector<std::string> sentences;
    for (const auto* section : {&page.story, &page.constraints, &page.input, &page.output})
        for (const std::string& line : *section) std::ranges::move(sentences_in(line), std::back_inserter(sentences));
    if (sentences.size() > most_sentences)
        throw Error(say("{} has more than {} sentences, which is too many for a statement",
                        "{}: 문장이 {}개가 넘어서 문제 지문으로 읽을 수 없습니다", visible(origin), most_sentences));
    return sentences;
}

/// Applies what one phrase of the section "judging" says.
void apply_ruling(const std::string& origin, const Match& phrase, Statement& statement) {
    const double amount = phrase.groups.size() > 1 ? std::strtod(phrase.groups[1].c_str(), nullptr) : 0;
    judge::Comparison& comparison = statement.comparison;
    if (phrase.meaning == "seconds" && amount >= 0.1 && amount <= 60) statement.limits.cpu_seconds = amount;
    if (phrase.meaning == "megabytes" && amount >= 1 && amount <= 4096)
        statement.limits.memory_bytes = static_cast<std::uint64_t>(amount) * run::megabyte;
    if (phrase.meaning == "decimals" && amount >= 1 && amount <= 18)
        comparison.absolute_tolerance = comparison.relative_tolerance =
            std::max(std::pow(10, -amount), comparison.absolute_tolerance.value_or(0));
    if (phrase.meaning == "any order")
        comparison.any_order = statement.examples ? judge::AnyOrder::usual : judge::AnyOrder::none;
    if (phrase.meaning == "any case") comparison.ignore_case = true;
    statement.has_several_answers |=
        phrase.meaning == "several answers" || phrase.meaning == (statement.examples ? "chance" : "any order");
    if (phrase.meaning == "interactive")
        throw Error(
            say("{} is of an interactive problem, which puri cannot judge by its statement",
                "{}: 인터랙티브 문제는 지문만으로 채점할 수 없습니다", visible(origin)),
            say("write an interactor, and give it with --interactor", "인터랙터를 만들어 --interactor로 지정하세요"));
}

std::multiset<std::string> items_in(std::string list) {
    std::ranges::replace_if(list, [](char c) { return contains("[],\"'", c); }, ' ');
    std::multiset<std::string> items;
    for (const std::string_view item : split_words(list)) items.emplace(item);
    return items;
}

/// Whether the prose among the examples also accepts a list that is no example's result in another order.
bool accepts_other_items(std::string_view prose, const functions::Examples& examples) {
    std::set<std::multiset<std::string>> results;
    for (const auto& row : examples.rows) results.insert(items_in(functions::written(row.result)));
    for (const std::string_view line : split_lines(prose)) {
        int depth = 0;
        for (std::size_t at = contains(line, "also") ? 0 : line.size(), start = 0; at < line.size(); ++at) {
            if (line[at] == '[' && depth++ == 0) start = at;
            if (line[at] == ']' && --depth == 0 &&
                !results.contains(items_in(std::string(line.substr(start, at - start)))))
                return true;
        }
    }
    return false;
}

} // namespace

Statement read_statement(const std::string& origin, std::string_view text) {
    const Page page = page_of(origin, text);
    Statement statement{.title = page.title, .text = page.text, .samples = page.samples, .limits = usual_limits};
    if (page.samples.empty() && !trimmed(page.examples).empty())
        statement.examples = functions::parse_examples(origin, page.examples);
    statement.comparison.unit = judge::Comparison::Unit::tokens;
    std::set<std::string> said;
    for (const std::string& sentence : sentences_of(origin, page))
        for (const Match& phrase :
             Phrases::named("judging").anywhere(in_plain_notation(sentence, {.has_parameters = true}))) {
            apply_ruling(origin, phrase, statement);
            said.emplace(phrase.meaning);
        }
    statement.leaves_order_open = statement.examples && said.contains("all of them") && !said.contains("an order");
    if (page.samples.empty() && !statement.examples) throw no_examples(origin);
    // An explanation's "[1, 0] is also accepted" may say no more than that any order will do.
    if (statement.examples && statement.comparison.any_order != judge::AnyOrder::none)
        statement.examples->are_among_several &= accepts_other_items(page.examples, *statement.examples);
    statement.spec = spec_of(page, statement.examples);
    if (statement.spec) statement.spec->name = origin;
    return statement;
}

} // namespace puri::statement
