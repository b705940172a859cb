#include "problem/source_name.hpp"

#include "text/words.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

using Clue = NameReading::Clue;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

constexpr std::string_view baekjoon_words = "boj bj baekjoon backjoon beakjoon baekjun baek acmicpc 백준";
constexpr std::string_view other_judge_words =
    "programmers programmer pgs 프로그래머스 swea expert leetcode 리트코드 codeforces cf 코드포스 atcoder jungol 정올 "
    "codeup 코드업 codetree 코드트리 softeer 소프티어 goorm uva poj hdu luogu cses timus";
constexpr std::string_view problem_words = "a b p q n no num prob problem main sol solution 문제";
constexpr std::string_view source_folders = "src source main java kotlin python py cpp c++ c solution solutions";

/// How sure it is that a number is that of the problem.
enum class Weight { none, doubtful, likely, marked };

struct Mention {
    int number;
    Weight weight;
};

/// The runs of English letters in `text`, and those of Korean syllables.
std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words;
    enum class Script { none, english, korean } last = Script::none;
    for (std::size_t at = 0; at < text.size();) {
        const bool syllable = contains("\xea\xeb\xec\xed", text[at]); // The first of a syllable's three bytes.
        const Script script = syllable ? Script::korean : contains(letters, text[at]) ? Script::english : Script::none;
        const std::size_t length = syllable ? 3 : 1;
        if (script != Script::none && script != last) words.emplace_back();
        if (script != Script::none) words.back() += text.substr(at, length);
        last = script;
        at += length;
    }
    return words;
}

/// The judge that is named nearest to the file, unless that is Baekjoon.
std::string other_judge_in(const fs::path& path) {
    std::string judge;
    for (const fs::path& part : path) {
        const auto words = words_in(part.native());
        const auto other = std::ranges::find_if(words, [](auto& word) { return is_among(word, other_judge_words); });
        if (other != words.end())
            judge = *other;
        else if (std::ranges::any_of(words, [](auto& word) { return is_among(word, baekjoon_words); }))
            judge.clear();
    }
    return judge;
}

/// `name` without 2024-03-12, 2024_1225 and the student number 2024-12345.
std::string without_dates(std::string name) {
    std::string shape = name;
    std::ranges::replace_if(shape, [](char c) { return contains(digits, c); }, '0');
    std::ranges::replace_if(shape, [](char c) { return contains("_. ", c); }, '-');
    shape = '-' + shape + '-';
    for (std::size_t at = name.find("20"); at != std::string::npos; at = name.find("20", at + 1))
        for (const std::string_view form : {"0000-00-00", "0000-0000", "0000-00000"}) {
            if (shape[at] == '0' || shape.compare(at + 1, form.size(), form) != 0 || shape[at + 1 + form.size()] == '0')
                continue;
            const std::string rest = name.substr(at + 5, form.size() - 5);
            const bool fits = rest.size() == 4 ? rest <= "1231" && rest.substr(2) <= "31"
                                               : form != "0000-00000" || name[at + 4] == '-';
            if (fits) name.replace(at, form.size(), form.size(), ' ');
        }
    return name;
}

bool may_be_a_year(int number) {
    return number >= 2000 && number < 2040;
}

/// `before` and `after` are the rest of the name of a file or a folder.
Weight weight_of(int number, std::string_view before, std::string_view after, bool of_file) {
    const auto words = words_in(before);
    const std::string word = words.empty() ? "" : words.back();
    const bool joins_word = !before.empty() && contains(letters, before.back());
    const std::size_t letters_after = std::min(after.find_first_not_of(letters), after.size());
    const bool follows_word = before.find_first_of(digits, before.rfind(word)) == std::string_view::npos;

    if (after.starts_with("번")) return Weight::marked;
    if (may_be_a_year(number) && !of_file) return Weight::doubtful;
    if (follows_word && is_among(word, baekjoon_words)) return Weight::marked;
    if (joins_word && letters_after > 0) return Weight::none; // A hash, or a temporary name.
    if (letters_after == 1) return Weight::doubtful;          // Codeforces's 1753A.
    if (may_be_a_year(number) && !(before.empty() && after.empty())) return Weight::doubtful;
    if (words.empty() || is_among(word, problem_words)) return Weight::likely;
    // dijkstra_1753.py is a problem, while cs1101.py and the folder "comp 1511" may be courses.
    return of_file && !joins_word ? Weight::likely : Weight::doubtful;
}

/// Baekjoon's numbers have four or five digits, and start at 1000.
std::vector<Mention> mentions_in(const std::string& written, bool of_file) {
    const std::string name = without_dates(written);
    std::vector<Mention> mentions;
    for (std::size_t start = name.find_first_of(digits); start != std::string::npos;) {
        const std::size_t end = std::min(name.find_first_not_of(digits, start), name.size());
        if (const int number = end - start <= 5 ? std::stoi(name.substr(start, end - start)) : 0; number >= 1000)
            mentions.push_back({number, weight_of(number, name.substr(0, start), name.substr(end), of_file)});
        start = name.find_first_of(digits, end);
    }
    return mentions;
}

/// The distinct numbers whose weight is `least` or more.
std::vector<int> numbers_among(const std::vector<Mention>& mentions, Weight least) {
    std::vector<int> numbers;
    for (const auto [number, weight] : mentions)
        if (weight >= least && std::ranges::count(numbers, number) == 0) numbers.push_back(number);
    return numbers;
}

std::vector<std::string> problems_with(const std::vector<int>& numbers) {
    std::vector<std::string> problems;
    problems.reserve(numbers.size());
    for (const int number : numbers) problems.push_back(fmt::format("boj:{}", number));
    return problems;
}

/// The folder that holds the source, or its project: 1753 for 1753/src/Main.java.
std::string folder_of(const fs::path& source) {
    fs::path folder = source.parent_path();
    while (is_among(folder.filename().native(), source_folders)) folder = folder.parent_path();
    return folder.filename();
}

NameReading by_numbers(const std::string& file, const std::string& folder) {
    std::vector<Mention> mentions = mentions_in(file, true);
    if (const auto marked = numbers_among(mentions, Weight::marked); marked.size() == 1)
        return {problems_with(marked), Clue::file};

    const bool in_file = !numbers_among(mentions, Weight::likely).empty();
    const std::vector<Mention> around = mentions_in(folder, false);
    // Solutions are often filed under 1000 or 1000-1999.
    const bool is_shelf = in_file && (around.size() != 1 || around.front().number % 100 == 0);
    if (!is_shelf) mentions.insert(mentions.end(), around.begin(), around.end());

    const auto likely = numbers_among(mentions, Weight::likely);
    if (likely.size() == 1) return {problems_with(likely), in_file ? Clue::file : Clue::folder};
    return {problems_with(likely.empty() ? numbers_among(mentions, Weight::doubtful) : likely)};
}

/// The problems whose number is in `name`, with their title right before or after it.
std::vector<std::string> with_title_in(const std::string& name, const std::vector<Titled>& titles) {
    const std::string plain = letters_of(name);
    std::vector<std::string> found;
    for (const std::string& problem : problems_with(numbers_among(mentions_in(name, true), Weight::doubtful))) {
        const std::string title = letters_of(title_of(problem, titles));
        const std::string number = problem.substr(problem.find(':') + 1);
        if (title.size() > 1 && (contains(plain, number + title) || contains(plain, title + number)))
            found.push_back(problem);
    }
    return found;
}

/// A number may belong to a title, as in "9546_3000번 버스.py" or "3000번 버스.py".
NameReading by_titles(NameReading reading, const std::string& file, const std::string& folder,
                      const std::vector<Titled>& titles) {
    const auto titled = with_title_in(folder + '/' + file, titles);
    if (titled.size() == 1)
        return {titled, reading.clue != Clue::doubtful && titled == reading.problems ? reading.clue : Clue::title};
    if (reading.clue != Clue::file || words_in(file).empty()) return reading;
    const std::string number = reading.problems.front().substr(reading.problems.front().find(':') + 1);
    for (const auto& [name, title] : titles)
        if (contains(title, number) && letters_of(title) == letters_of(file)) return {{reading.problems.front(), name}};
    return reading;
}

/// BaekjoonHub saves "2004. 조합 0의 개수/조합 0의 개수.py", where only the first number means anything.
std::optional<NameReading> as_baekjoon_hub(const std::string& file, const std::string& folder) {
    const std::string number = folder.substr(0, folder.find_first_not_of(digits));
    if (!folder.starts_with(number + '.') || letters_of(folder) != number + letters_of(file)) return std::nullopt;
    const auto numbers = numbers_among(mentions_in(number, false), Weight::doubtful);
    return NameReading{problems_with(numbers), numbers.empty() ? Clue::doubtful : Clue::folder};
}

} // namespace

NameReading read_name(const fs::path& source, const std::vector<Titled>& titles) {
    const fs::path path = folded(source.native());
    const std::string file = path.stem();
    const std::string folder = folder_of(path);
    NameReading reading =
        as_baekjoon_hub(file, folder).value_or(by_titles(by_numbers(file, folder), file, folder, titles));
    reading.other_judge = other_judge_in(path);
    return reading;
}

} // namespace puri::problem
