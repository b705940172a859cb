#pragma once

#include "functions/arguments.hpp"
#include "judge/problem.hpp"

namespace puri::problem {

constexpr std::string_view examples_name = "examples.tsv";

/// A statement's calls and their results. A class of operations has the parameters `operations` and `arguments`.
struct Examples {
    struct Row {
        std::vector<functions::Argument> arguments;
        functions::Value result;
        std::optional<functions::Argument> changed; ///< As in `2, nums = [4,5,_]`: the part of a list that must be so.
    };
    std::vector<std::string> parameters;
    std::vector<Row> rows;
};

/// That file of `folder`, in any letter case, and also with the .txt that Notepad adds.
std::optional<fs::path> examples_file_in(const fs::path& folder);

/// Reads a table, or lines of `Input:` and `Output:`, as they are pasted from a browser or typed.
/// Throws an Error with the place of a fault.
Examples parse_examples(const std::string& origin, std::string_view text);
Examples read_examples(const fs::path& file);

/// Makes `problem` one of a function, with the examples as its samples.
void add_examples(judge::Problem& problem, const Examples& examples);

/// The text of a spec that accepts the examples, with its guesses marked. Throws an Error if none can.
std::string draft_spec(const Examples& examples, Lang lang);

} // namespace puri::problem
