#pragma once

#include "functions/arguments.hpp"
#include "text/files.hpp"

namespace puri::functions {

constexpr std::string_view examples_name = "examples.tsv";

/// A statement's calls and their results. A class of operations has the parameters `operations` and `arguments`.
struct Examples {
    struct Row {
        std::vector<Argument> arguments;
        Value result;
        std::optional<Argument> changed; ///< As in `2, nums = [4,5,_]`: the part of a list that must be so.
    };
    std::vector<std::string> parameters;
    std::vector<Row> rows;
    bool are_among_several = false; ///< The prose around them allows other answers too.
};

/// Reads a table, or lines of `Input:` and `Output:`, as they are pasted from a browser or typed.
/// Throws an Error with the place of a fault.
Examples parse_examples(const std::string& origin, std::string_view text);
Examples read_examples(const fs::path& file);

/// The text of a spec that accepts the examples, with its guesses marked. Throws an Error if none can.
std::string draft_spec(const Examples& examples, Lang lang);

} // namespace puri::functions
