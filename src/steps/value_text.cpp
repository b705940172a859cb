#include "steps/value_text.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>

namespace puri::steps {
namespace {

/// As deep as JSON readers commonly go.
constexpr int most_json_depth = 200;

bool is_nothing(std::string_view word) {
    return word == "null" || word == "None";
}

/// An object's members, as its links to others of its class and the rest.
struct Members {
    std::vector<Parts> links;
    std::vector<Parts> others;
};

Members members_of(const Parts& object) {
    Members members;
    for (const std::string_view item : object.items) {
        Parts pair = parts_of(item);
        if (pair.items.size() != 2) continue;
        const std::string_view value = pair.items[1];
        const std::string_view tag = parts_of(value).tag;
        const bool is_link = is_nothing(value) || tag == object.tag || tag == "more";
        if (value != "^") (is_link ? members.links : members.others).push_back(std::move(pair));
    }
    return members;
}

/// Writes until the text is longer than anything that is shown.
class Writer {
public:
    explicit Writer(std::size_t width) : most_bytes_(4 * width) {}

    std::string text;

    void write(std::string_view value) {
        if (text.size() > most_bytes_) return;
        const Parts parts = parts_of(value);
        if (!parts.is_compound)
            text += value.starts_with('"') ? '"' + unquoted(value) + '"' : std::string(value);
        else if (parts.tag == "more")
            text += "…";
        else if (parts.tag.starts_with('.'))
            write_object(parts);
        else
            write_container(parts);
    }

private:
    void write_container(const Parts& parts) {
        const std::string_view brackets = parts.tag.empty()                          ? "()"
                                          : parts.tag == "map" || parts.tag == "set" ? "{}"
                                                                                     : "[]";
        text += brackets[0];
        std::string_view comma;
        for (const std::string_view item : parts.items) {
            if (text.size() > most_bytes_) return;
            text += std::exchange(comma, ", ");
            const Parts pair = parts.tag == "map" ? parts_of(item) : Parts();
            write(pair.items.size() == 2 ? pair.items[0] : item);
            if (pair.items.size() == 2) text += ": ", write(pair.items[1]);
        }
        if (!parts.filler.empty()) text += std::exchange(comma, ", "), write(parts.filler);
        if (parts.left_out > 0) text.append(comma).append("…");
        text += brackets[1];
    }

    /// A node with one value is written as that, followed by the next node, or by its children in brackets.
    void write_object(const Parts& object) {
        const auto [links, others] = members_of(object);
        if (others.size() != 1 || links.empty()) return write_members(object);
        write(others[0].items[1]);
        if (links.size() > 1 && std::ranges::all_of(links, [](const Parts& link) { return is_nothing(link.items[1]); }))
            return;
        std::string_view before = links.size() == 1 ? " → " : "(";
        for (const Parts& link : links) {
            text += std::exchange(before, ", ");
            write(links.size() > 1 && is_nothing(link.items[1]) ? "-" : link.items[1]);
        }
        if (links.size() > 1) text += ')';
    }

    void write_members(const Parts& object) {
        std::string_view before = "(";
        for (const std::string_view item : object.items) {
            const Parts pair = parts_of(item);
            if (pair.items.size() != 2) continue;
            text.append(std::exchange(before, ", ")).append(unquoted(pair.items[0])).append("=");
            write(pair.items[1]);
        }
        text += object.items.empty() ? "()" : ")";
    }

    std::size_t most_bytes_;
};

bool is_json_number(std::string_view word) {
    double number = 0;
    const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
    return !digits.empty() && digits[0] >= '0' && digits[0] <= '9' &&
           std::from_chars(word.begin(), word.end(), number).ptr == word.end();
}

/// `json` is ASCII.
std::string as_json_text(const std::string& json) {
    return json.starts_with('"') ? json : '"' + filled(json, {{"\\", "\\\\"}, {"\"", "\\\""}}) + '"';
}

std::string json_of(std::string_view value, int depth) {
    const Parts parts = parts_of(value);
    if (value.starts_with('"') || is_json_number(value)) return std::string(value);
    if (is_nothing(value) || value == "?") return "null";
    if (parts.tag == "more" || depth > most_json_depth) return R"("\u2026")";
    if (!parts.is_compound)
        return is_among(value, "true false True False") ? lower_case(value) : as_json_text(std::string(value));
    std::string json;
    for (const std::string_view item : parts.items) {
        if (!json.empty()) json += ',';
        if (!parts.has_keys())
            json += json_of(item, depth + 1);
        else if (const Parts pair = parts_of(item); pair.items.size() == 2)
            json += as_json_text(json_of(pair.items[0], depth + 1)) + ':' + json_of(pair.items[1], depth + 1);
        else
            json += R"("\u2026":null)";
    }
    return parts.has_keys() ? '{' + json + '}' : '[' + json + ']';
}

} // namespace

std::string fitted(std::string_view text, std::size_t width) {
    std::string head = visible_head(text, width);
    return display_width(head) <= width ? head : visible_head(text, width - 1);
}

std::string value_text(std::string_view value, std::size_t width) {
    Writer writer(width);
    writer.write(value);
    return fitted(writer.text, width);
}

std::string path_text(std::string_view value, const Path& path) {
    constexpr std::size_t key_width = 20;
    std::string text;
    for (std::size_t level = 0; level < path.size(); ++level) {
        const bool is_member = part_at(value, std::span(path).first(level)).starts_with("[.");
        text += is_member ? '.' + visible(unquoted(path[level])) : '[' + value_text(path[level], key_width) + ']';
    }
    return text;
}

std::string value_json(std::string_view value) {
    return json_of(value, 0);
}

} // namespace puri::steps
