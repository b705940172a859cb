#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace puri {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (const auto* at = text.begin(); (at = std::find_if_not(at, text.end(), is_space)) != text.end();) {
        const auto* end = std::find_if(at, text.end(), is_space);
        words.emplace_back(at, end);
        at = end;
    }
    return words;
}

bool is_among(std::string_view word, std::string_view words) {
    return std::ranges::count(split_words(words), word) > 0;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    return lower;
}

std::string filled(std::string_view text, const Replacements& replacements) {
    std::string result;
    while (!text.empty()) {
        const auto found =
            std::ranges::find_if(replacements, [&](const auto& each) { return text.starts_with(each.first); });
        result += found == replacements.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == replacements.end() ? 1 : found->first.size());
    }
    return result;
}

std::optional<std::string> nearest_name(std::string_view typed, std::span<const std::string> names) {
    std::optional<std::string> nearest;
    std::size_t too_far = typed.size() / 2 + 1;
    for (const std::string& name : names) {
        const std::size_t distance = edit_distance(lower_case(typed), lower_case(name));
        if (distance >= too_far) continue;
        nearest = name;
        too_far = distance;
    }
    return nearest;
}

} // namespace puri
