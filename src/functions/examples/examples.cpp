#include "functions/examples/examples.hpp"

#include "functions/examples/cursor.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::functions {
namespace {

/// How LeetCode says that an answer is one of several. Both parts stand in one sentence, in this order.
constexpr auto phrases_of_choice = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"return any ", ""},
    {"output any ", ""},
    {"return", " any of them"},
    {"return", " any order"},
    {"order", " does not matter"},
    {"any ", " be accepted"},
    {"any ", " is accepted"},
    {"any ", " acceptable"},
    {"also", " accepted"},
    {"also", " acceptable"},
    {"also", " correct"},
    {"also", " be returned"},
    {"also valid", ""},
    {"one possible answer", ""},
    {"also a valid", ""},
    {"also be valid", ""},
    {"also be a valid", ""},
    {"other valid", ""},
    {"other possible answer", ""},
    {"other accepted", ""},
    {"other correct", ""},
    {"other possible solution", ""},
    {"return", " random"},
    {"randomly", ""},
    {"equal", " probability"},
    {"equally likely", ""},
});

bool allows_other_answers(std::string_view prose) {
    const std::string sentences = filled(lower_case(prose), {{". ", "\n"}});
    return std::ranges::any_of(split_lines(sentences), [](std::string_view sentence) {
        return std::ranges::any_of(phrases_of_choice, [&](const auto& phrase) {
            const std::size_t start = sentence.find(phrase.first);
            return start != std::string_view::npos && contains(sentence.substr(start), phrase.second);
        });
    });
}

} // namespace

Examples parse_examples(const std::string& origin, std::string_view text) {
    // A page keeps a run of spaces by making them no-break ones.
    const std::string plain = filled(text, {{"\u00a0", " "}, {"\r\n", "\n"}, {"\r", "\n"}});
    try {
        if (auto examples = read_labelled_examples(origin, plain)) {
            examples->are_among_several = allows_other_answers(plain);
            return std::move(*examples);
        }
    } catch (const Error& fault) {
        // The labels may be the headings of a statement that has its examples in a table.
        try {
            return read_table_of_examples(origin, plain);
        } catch (const Error&) {
            throw Error(fault);
        }
    }
    return read_table_of_examples(origin, plain);
}

Examples read_examples(const fs::path& file) {
    constexpr std::size_t most_bytes = 1 << 20;
    const std::string text = read_text(file, most_bytes);
    expect_utf8(file, text);
    return parse_examples(file, text);
}

} // namespace puri::functions
