#include "judge/bounds.hpp"

#include "text/parts.hpp"

#include <charconv>

namespace puri::judge {

// Integer parameter [name=K] equals to 0, violates the range [1, 2*10^5]
std::optional<Bound> bound_in(std::string_view refusal) {
    std::string_view text = between(between(refusal, "violates the range [", "]"), ", ");
    const auto take_number = [&](std::string_view before, std::int64_t otherwise) {
        if (!text.starts_with(before)) return otherwise;
        const char* end = std::from_chars(text.begin() + before.size(), text.end(), otherwise).ptr;
        text.remove_prefix(end - text.begin());
        return otherwise;
    };
    if (text.empty()) return std::nullopt;
    std::int64_t most = text.starts_with("10^") ? 1 : take_number("", 0);
    for (auto zeros = take_number(text.starts_with('*') ? "*10^" : "10^", 0); zeros > 0; --zeros)
        if (__builtin_mul_overflow(most, 10, &most)) return std::nullopt;
    if (!text.empty()) return std::nullopt;
    return Bound{std::string(between(refusal, "[name=", "]")), most};
}

} // namespace puri::judge
