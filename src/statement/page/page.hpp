#pragma once

#include "statement/page/markup.hpp"

#include <optional>

namespace puri::statement {

/// A statement, cut at its headings.
struct Page {
    struct Sample {
        std::string input;
        std::optional<std::string> output;
    };

    Markup markup = Markup::copied;
    std::string title;
    std::vector<std::string> story;
    std::vector<std::string> constraints;
    std::vector<std::string> input;  ///< The section that gives the format of the standard input.
    std::vector<std::string> output; ///< With what stands above the story, where the limits are.
    std::vector<Sample> samples;     ///< Of a program that reads the standard input.
    std::string examples;            ///< Of a function. All other lines are blank, so that places keep their numbers.
    std::string text;                ///< The statement alone, to be read by a person.
};

/// Throws an Error if it is past a limit.
Page page_of(const std::string& origin, std::string_view text);

} // namespace puri::statement
