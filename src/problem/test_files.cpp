#include "problem/test_files.hpp"

#include "problem/listing.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <fstream>
#include <map>

namespace puri::problem {
namespace {

/// a.out beside a.in is more often a compiled program than an answer.
bool is_compiled_program(const fs::path& file) {
    std::string start(4, ' ');
    return file.filename() == "a.out" && std::ifstream(file).read(start.data(), 4) && start == "\177ELF";
}

/// The runs of letters in `name`, which is in lower case.
std::vector<std::string> letter_runs(std::string name) {
    std::ranges::replace_if(name, [](char c) { return c > 0 && (c < 'a' || c > 'z'); }, ' ');
    const auto words = split_words(name);
    return {words.begin(), words.end()};
}

bool has_digit(std::string_view name) {
    return name.find_first_of("0123456789") != std::string_view::npos;
}

constexpr std::string_view input_words = "in input inputs";
constexpr std::string_view answer_words = "ans answer answers expected out output outputs"; ///< The most trusted first.
constexpr std::string_view test_words = "test tests testcase testcases case cases sample samples example examples";

/// The names that the answer to `input` may have, if that is named as an input. Both are in lower case.
std::vector<std::string> answer_names(const std::string& input) {
    // Without a number or the word "sample", input.txt and output.txt are what a program reads and writes, right or
    // wrong. And a name with any other word, such as a_input1.txt, belongs to one solution.
    const auto is_plain = [](const std::string& word) {
        return word == "txt" || is_among(word, input_words) || is_among(word, test_words);
    };
    constexpr std::size_t most_words = 5; // Each word may multiply the number of names by seven.
    const bool is_test = has_digit(input) || contains(input, "sample") || contains(input, "example");
    if (!is_test || letter_runs(input).size() > most_words || !std::ranges::all_of(letter_runs(input), is_plain))
        return {};
    std::vector<std::string> names{""};
    std::size_t done = 0;
    for (const std::string& word : letter_runs(input)) {
        const std::size_t at = input.find(word, done);
        std::vector<std::string> longer;
        for (const std::string& name : names)
            for (const std::string_view other : split_words(is_among(word, input_words) ? answer_words : word))
                longer.push_back((name + input.substr(done, at - done)).append(other));
        names = std::move(longer);
        done = at + word.size();
    }
    for (std::string& name : names) name += input.substr(done);
    std::erase(names, input);
    names.push_back(input + ".a");
    return names;
}

/// The same for a name that starts with a source's `stem`, such as test/a_input1.txt.
std::vector<std::string> answer_names_after(const std::string& stem, std::string input) {
    const std::size_t start = input.rfind('/') + 1;
    const std::size_t end = start + stem.size();
    if (stem.empty() || end >= input.size() || input.compare(start, stem.size(), stem) != 0 ||
        !contains("-_. ", input[end]))
        return {};
    std::vector<std::string> names = answer_names(input.erase(start, stem.size()));
    for (std::string& name : names) name.insert(name.rfind('/') + 1, stem);
    return names;
}

bool looks_like_a_part(const fs::path& file, bool in_test_folder) {
    const std::string name = lower_case(file.filename().native());
    const std::string extension = fs::path(name).extension();
    const std::vector<std::string> words = letter_runs(fs::path(name).stem());
    if (is_source(file))
        return !in_test_folder && !words.empty() &&
               is_among(words[0], "ref reference correct brute gen generator validator checker interactor");
    if (extension == ".spec" ||
        is_among(name, "problem.yml problem.yaml.txt metadata.yml input.spec.txt spec.txt example.tsv examples.csv"))
        return true;
    if (is_among(extension, ".in .out .ans"))
        return !is_compiled_program(file) && !is_among(name, "makefile.in config.h.in");
    const auto names_a_side = [](const std::string& word) {
        return is_among(word, input_words) || is_among(word, answer_words);
    };
    return (extension == ".txt" || extension.empty()) && (in_test_folder || std::ranges::any_of(words, names_a_side));
}

void add_parts(const fs::path& folder, int depth, std::vector<fs::path>& parts) {
    constexpr int most_depth = 4;
    for (const fs::path& entry : entries_in(folder)) {
        if (has_file(entry) && looks_like_a_part(entry, depth > 0)) parts.push_back(entry);
        const bool holds_tests = depth > 0 || is_test_folder(entry) || entry.filename() == "data";
        if (holds_tests && depth < most_depth) add_parts(entry, depth + 1, parts);
    }
}

} // namespace

std::vector<judge::Test> tests_among(const std::vector<fs::path>& entries, const fs::path& root) {
    std::map<fs::path, fs::path> by_usual_name; // 1.OUT is found as 1.out.
    for (const fs::path& entry : entries)
        by_usual_name.emplace(fs::path(entry).replace_extension(lower_case(entry.extension().native())), entry);

    std::vector<judge::Test> tests;
    for (const fs::path& input : entries) {
        if (lower_case(input.extension().native()) != ".in" || !has_file(input)) continue;
        judge::Test test{.name = input.lexically_relative(root), .input = judge::Content(input)};
        test.sample = contains(lower_case(test.name), "sample");
        for (const char* extension : {".out", ".ans"}) {
            const auto answer = by_usual_name.find(fs::path(input).replace_extension(extension));
            if (answer != by_usual_name.end() && !is_compiled_program(answer->second)) test.answer = answer->second;
        }
        tests.push_back(std::move(test));
    }
    return tests;
}

std::vector<judge::Test> otherwise_named_tests(const std::vector<fs::path>& files, const fs::path& root,
                                               const fs::path& stem) {
    std::map<std::string, fs::path> by_name;
    for (const fs::path& file : files)
        if (has_file(file)) by_name.emplace(lower_case(file.lexically_relative(root).native()), file);
    std::vector<judge::Test> tests;
    for (const fs::path& input : files) {
        const std::string name = input.lexically_relative(root);
        auto answers = answer_names(lower_case(name));
        if (answers.empty()) answers = answer_names_after(lower_case(stem.native()), lower_case(name));
        const auto answer =
            std::ranges::find_if(answers, [&](const std::string& each) { return by_name.contains(each); });
        if (answer != answers.end() && has_file(input))
            tests.push_back({name, judge::Content(input), by_name.at(*answer), contains(lower_case(name), "sample")});
    }
    return tests;
}

bool is_test_folder(const fs::path& folder) {
    const std::string name = lower_case(folder.filename().native());
    return has_folder(folder) && (is_among(name, "test tests testcase testcases sample samples") ||
                                  is_among(name, input_words) || is_among(name, answer_words));
}

std::set<fs::path> files_of(const judge::Problem& problem) {
    std::set<fs::path> used;
    const auto use = [&](const judge::Content* content) {
        if (const auto* file = std::get_if<fs::path>(content)) used.insert(*file);
    };
    for (const judge::Test& test : problem.tests) {
        use(std::get_if<judge::Content>(&test.input));
        if (test.answer) use(&*test.answer);
    }
    for (const run::Source& source : problem.references) used.insert(source.file);
    for (const run::Source& source : problem.generators) used.insert(source.file);
    for (const judge::JudgeProgram& validator : problem.validators) used.insert(validator.source.file);
    if (const auto* checker = std::get_if<judge::JudgeProgram>(&problem.checking)) used.insert(checker->source.file);
    if (problem.interactor) used.insert(problem.interactor->source.file);
    return used;
}

std::vector<fs::path> ignored_files(const fs::path& folder, const judge::Problem& problem) {
    std::set<fs::path> used = files_of(problem);
    used.insert(folder / "input.spec");
    std::vector<fs::path> parts;
    add_parts(folder, 0, parts);
    std::erase_if(parts, [&](const fs::path& part) { return used.contains(part); });
    return parts;
}

} // namespace puri::problem
