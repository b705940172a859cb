#include "notes/note.hpp"

#include "text/unicode.hpp"

#include <fmt/args.h>

#include <algorithm>

namespace puri {
namespace {

std::string words_of(const Note& note, Lang lang) {
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : note.arguments) arguments.push_back(argument.in(lang));
    return fmt::vformat(note.row->words.message().in(lang), arguments) +
           (note.quote.empty() ? "" : " (" + note.quote + ")");
}

bool has_row(const Notes& notes, const notes::Row* row) {
    return std::ranges::count(notes, row, &Note::row) > 0;
}

} // namespace

Note Note::at(std::optional<std::size_t> number) const {
    Note placed = *this;
    placed.line = number;
    return placed;
}

Message Note::text() const {
    const Message words{words_of(*this, Lang::en), words_of(*this, Lang::ko)};
    return line ? say("line {}: {}", "{}번째 줄: {}", *line, words) : words;
}

Message Note::text(const fs::path& source) const {
    return line ? say("{}:{}: {}", "{}:{}: {}", visible(source.native()), *line, at(std::nullopt).text()) : text();
}

void add(Notes& notes, const Notes& more) {
    notes.insert(notes.end(), more.begin(), more.end());
}

void add(Notes& notes, const std::optional<Note>& note) {
    if (note) notes.push_back(*note);
}

void add_once(Notes& notes, const std::optional<Note>& note) {
    if (note && !has_row(notes, note->row)) notes.push_back(*note);
}

bool any_is_about(const Notes& notes, unsigned topics) {
    return std::ranges::any_of(notes, [&](const Note& note) { return note.is_about(topics); });
}

Message weaknesses_in(const Notes& notes) {
    Message text;
    for (const notes::Row& row : notes::table)
        if (!row.weakness.en.empty() && has_row(notes, &row))
            text += say("{}{}", "{}{}", text.empty() ? "" : "; ", row.weakness.message());
    return text;
}

Notes one_for_each_cause(const Notes& hints) {
    unsigned symptoms = notes::no_topic;
    for (const Note& hint : hints) symptoms |= hint.row->explained;
    Notes kept;
    for (const Note& hint : hints) {
        const auto is_repeated = [&](const Note& other) {
            return other.row == hint.row && other.arguments == hint.arguments;
        };
        if (!hint.is_about(symptoms) && std::ranges::none_of(kept, is_repeated)) kept.push_back(hint);
    }
    return kept;
}

} // namespace puri
