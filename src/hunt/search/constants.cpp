#include "hunt/search/constants.hpp"

#include "run/languages/family.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace puri::hunt {

std::vector<std::int64_t> constants_in(const run::Program& program, std::size_t most) {
    constexpr std::int64_t comes_up_anyway = 3;
    const run::Code code(*program.text, program.language.family->traits.quoting);
    std::vector<std::int64_t> constants;
    for (const std::string_view token : code.tokens()) {
        std::int64_t value = 0;
        const char* rest = std::from_chars(token.begin(), token.end(), value).ptr;
        int exponent = 0;
        if (rest != token.end() && *rest == 'e') std::from_chars(rest + 1, token.end(), exponent);
        for (; exponent > 0 && value > 0 && value < std::numeric_limits<std::int64_t>::max() / 10; --exponent)
            value *= 10;
        if (value > comes_up_anyway && constants.size() < most && std::ranges::count(constants, value) == 0)
            constants.push_back(value);
    }
    return constants;
}

} // namespace puri::hunt
