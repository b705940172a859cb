#pragma once

#include "statement/rules/shape.hpp"

namespace puri::statement {

/// AtCoder's section on the input, where the format is drawn with names and dots.
struct InputSection {
    std::optional<Shape> shape; ///< Nothing if the drawing is not understood. All its variables are integers.
    std::vector<std::string> prose;
};

InputSection read_input_section(std::span<const std::string> lines, std::span<const std::string> story);

/// Makes texts of the variables that `conditions` treat as text.
void find_texts(Shape& shape, const Formulas& conditions);

} // namespace puri::statement
