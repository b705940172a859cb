#include "problem/examples.hpp"

#include "functions/caller.hpp"
#include "problem/examples_text.hpp"
#include "problem/listing.hpp"
#include "text/words.hpp"

namespace puri::problem {

std::optional<fs::path> examples_file_in(const fs::path& folder) {
    for (const fs::path& entry : entries_in(folder)) {
        const std::string name = lower_case(entry.filename().native());
        if (name == examples_name || name == std::string(examples_name) + ".txt") return entry;
    }
    return std::nullopt;
}

Examples parse_examples(const std::string& origin, std::string_view text) {
    // A page keeps a run of spaces by making them no-break ones.
    const std::string plain = filled(text, {{"\u00a0", " "}, {"\r\n", "\n"}, {"\r", "\n"}});
    try {
        if (auto examples = read_labelled_examples(origin, plain)) return std::move(*examples);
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

void add_examples(judge::Problem& problem, const Examples& examples) {
    if (!problem.call) problem.call = functions::usual_name;
    problem.parameters = examples.parameters;
    for (std::size_t number = 1; const auto& [arguments, result, changed] : examples.rows)
        problem.tests.push_back(
            {fmt::format("example {}", number++), judge::Content(functions::as_lines(arguments)),
             functions::written(result) + (changed ? ", " + functions::as_lines({&*changed, 1}) : "\n"), true});
}

} // namespace puri::problem
