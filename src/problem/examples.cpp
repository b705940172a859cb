#include "problem/examples.hpp"

#include "functions/signature.hpp"
#include "problem/listing.hpp"
#include "text/words.hpp"

namespace puri::problem {

std::optional<fs::path> examples_file_in(const fs::path& folder) {
    for (const fs::path& entry : entries_in(folder)) {
        const std::string name = lower_case(entry.filename().native());
        if (name == functions::examples_name || name == std::string(functions::examples_name) + ".txt") return entry;
    }
    return std::nullopt;
}

void add_examples(judge::Problem& problem, const functions::Examples& examples) {
    if (!problem.call) problem.call = functions::usual_name;
    problem.has_several_answers |= examples.are_among_several;
    problem.parameters = examples.parameters;
    for (std::size_t number = 1; const auto& [arguments, result, changed] : examples.rows)
        problem.tests.push_back(
            {fmt::format("example {}", number++), judge::Content(functions::as_lines(arguments)),
             functions::written(result) + (changed ? ", " + functions::as_lines({&*changed, 1}) : "\n"), true});
}

} // namespace puri::problem
