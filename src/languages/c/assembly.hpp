#pragma once

#include <string>
#include <string_view>

namespace puri::run {

/// A C or C++ program in which each block and each comparison of the user's own calls a function of its own.
struct Instrumented {
    std::string assembly;
    std::string observer; ///< In C, with those functions.
    std::string blocks;   ///< The text of the `blocks_file`.
};

/// From what the compiler makes of the source named `file` under -S -g1 -fsanitize-coverage=trace-pc,trace-cmp.
/// That instruments the library's headers too, and only its line marks tell them apart.
Instrumented instrumented(std::string_view assembly, std::string_view file);

} // namespace puri::run
