#include "steps/value.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

namespace puri::steps {
namespace {

/// More differences than this in one list count as a change of the whole list.
constexpr std::size_t most_differences = 32;

/// No program writes a deeper value. Only a damaged log does.
constexpr std::size_t most_path_length = 256;

std::optional<long> index_in(std::string_view word) {
    long index = 0;
    const auto [end, failure] = std::from_chars(word.begin(), word.end(), index);
    return failure == std::errc{} && end == word.end() ? std::optional(index) : std::nullopt;
}

std::string_view item_at(const Parts& list, std::size_t index) {
    if (index < list.items.size()) return list.items[index];
    return index < list.items.size() + list.left_out && !list.filler.empty() ? list.filler : "?";
}

std::map<std::string_view, std::string_view> entries_of(const Parts& map) {
    std::map<std::string_view, std::string_view> entries;
    for (const std::string_view item : map.items)
        if (const Parts pair = parts_of(item); pair.items.size() == 2) entries.emplace(pair.items[0], pair.items[1]);
    return entries;
}

void add_differences(std::string_view before, std::string_view after, Path& path, std::vector<Path>& found) {
    if (before == after) return;
    const Parts old_parts = parts_of(before);
    const Parts new_parts = parts_of(after);
    const std::size_t earlier = found.size();
    const auto compare = [&](std::string key, std::string_view old_item, std::string_view new_item) {
        path.push_back(std::move(key));
        add_differences(old_item, new_item, path, found);
        path.pop_back();
    };
    const bool are_alike = new_parts.is_compound && old_parts.is_compound && old_parts.tag == new_parts.tag &&
                           path.size() < most_path_length;
    if (are_alike && new_parts.has_keys()) {
        auto old_entries = entries_of(old_parts);
        for (const auto& [key, item] : entries_of(new_parts))
            compare(std::string(key), old_entries.try_emplace(key, "?").first->second, item);
    } else if (are_alike && new_parts.tag != "set" &&
               old_parts.items.size() + old_parts.left_out <= new_parts.items.size() + new_parts.left_out) {
        const std::size_t count = std::max(old_parts.items.size(), new_parts.items.size());
        for (std::size_t index = 0; index < count && found.size() - earlier <= most_differences; ++index)
            if (item_at(old_parts, index) != item_at(new_parts, index))
                compare(std::to_string(index), item_at(old_parts, index), item_at(new_parts, index));
    }
    if (found.size() > earlier && found.size() - earlier <= most_differences) return;
    found.resize(earlier);
    found.push_back(path);
}

} // namespace

Parts parts_of(std::string_view value) {
    if (!value.starts_with('[') || !value.ends_with(']')) return {};
    Parts parts{.is_compound = true};
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t at = 1, start = 1; at < value.size(); ++at) {
        const char c = value[at];
        if (c == '\\') ++at;
        if (c == '"') is_quoted = !is_quoted;
        if (is_quoted) continue;
        if (depth == 0 && (c == ',' || c == ']')) {
            (start == 1 ? parts.tag : parts.items.emplace_back()) = value.substr(start, at - start);
            start = at + 1;
        }
        depth += c == '[' ? 1 : c == ']' ? -1 : 0;
    }
    if (parts.tag == "more" || parts.items.empty() || !parts.items.back().starts_with("[more,")) return parts;
    const Parts more = parts_of(parts.items.back());
    parts.items.pop_back();
    parts.left_out = more.items.empty() ? 0 : index_in(more.items[0]).value_or(0);
    parts.filler = more.items.size() > 1 ? more.items[1] : "";
    return parts;
}

bool has_value(std::string_view value) {
    return !value.empty() && value != "?" && (!value.starts_with("[.") || value.find(',') != std::string_view::npos);
}

std::string part_at(std::string_view value, std::span<const std::string> path) {
    if (path.empty()) return std::string(value);
    const Parts parts = parts_of(value);
    if (parts.has_keys()) return part_at(entries_of(parts).try_emplace(path[0], "?").first->second, path.subspan(1));
    const auto index = static_cast<std::size_t>(index_in(path[0]).value_or(-1));
    if (parts.is_compound) return part_at(item_at(parts, index), path.subspan(1));
    const bool has_letter = value.starts_with('"') && index < value.size() - 2 &&
                            value.substr(0, index + 2).find('\\') == std::string_view::npos;
    return has_letter ? std::string{'"', value[index + 1], '"'} : "?";
}

Path resolved(std::string_view value, Path path) {
    for (std::size_t level = 0; level < path.size(); ++level) {
        std::string& key = path[level];
        const bool is_letter = key.size() == 3 && key[0] == '"';
        if (!key.starts_with('-') && !is_letter) continue;
        const std::string list = part_at(value, std::span(path).first(level));
        const Parts parts = parts_of(list);
        if (parts.has_keys() || list == "?") continue;
        const std::size_t length = parts.is_compound ? parts.items.size() + parts.left_out : unquoted(list).size();
        const long index = is_letter ? key[1] : index_in(key).value_or(0) + static_cast<long>(length);
        if (index >= 0) key = std::to_string(index);
    }
    return path;
}

bool overlap(const Path& first, const Path& second) {
    const auto [in_first, in_second] = std::ranges::mismatch(first, second);
    return in_first == first.end() || in_second == second.end();
}

std::vector<Path> differences(std::string_view before, std::string_view after) {
    std::vector<Path> found;
    Path path;
    add_differences(before, after, path, found);
    return found;
}

std::string unquoted(std::string_view text) {
    std::string letters;
    if (text.size() >= 2)
        icu::UnicodeString::fromUTF8(text.substr(1, text.size() - 2)).unescape().toUTF8String(letters);
    return letters;
}

} // namespace puri::steps
