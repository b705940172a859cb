#include "text/error.hpp"

#include "text/unicode.hpp"

#include <algorithm>

namespace puri {

Place place_at(std::string origin, std::string_view text, std::size_t offset, std::size_t first_line) {
    constexpr std::size_t context = 48;
    offset = std::min(offset, text.size());
    std::string_view before = text.substr(0, offset);
    const auto line = first_line + std::ranges::count(before, '\n');
    before.remove_prefix(before.rfind('\n') + 1);
    std::string_view after = text.substr(offset, text.find('\n', offset) - offset);
    if (after.ends_with('\r')) after.remove_suffix(1);
    return {std::move(origin), line, count_characters(before) + 1, visible_tail(before, context),
            visible_head(after, context)};
}

Message describe(const Error& error) {
    Message text = error.cause;
    if (const auto& place = error.place) {
        text = verbatim(fmt::format("{}:{}:{}: ", visible(place->origin), place->line, place->column));
        text += error.cause;
        text += verbatim(fmt::format("\n    {}{}\n    {}^", place->before, place->after,
                                     std::string(display_width(place->before), ' ')));
    }
    if (!error.advice.empty()) text += say("\nhint: {}", "\n힌트: {}", error.advice);
    return text;
}

Message with_line(const Error& error) {
    return say("line {}: {}", "{}번째 줄: {}", error.place->line, error.cause);
}

} // namespace puri
