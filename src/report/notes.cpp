#include "report/notes.hpp"

#include "text/unicode.hpp"

#include <fmt/args.h>

#include <algorithm>

namespace puri::report {
namespace {

std::string filled(std::string_view words, const Note& note, Lang lang) {
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : note.arguments) arguments.push_back(argument.in(lang));
    return fmt::vformat(words, arguments) + (note.quote.empty() ? "" : " (" + note.quote + ")");
}

} // namespace

Message text_of(const Note& note) {
    for (const auto table : {hint_words(), line_words(), warning_words()}) {
        const auto words = std::ranges::find(table, note.code, &NoteWords::code);
        if (words == table.end()) continue;
        const Message text{filled(words->en, note, Lang::en), filled(words->ko, note, Lang::ko)};
        return note.line ? say("line {}: {}", "{}번째 줄: {}", *note.line, text) : text;
    }
    throw std::logic_error(fmt::format("no words for the note {}", note.code));
}

Message text_of(const Note& note, const fs::path& source) {
    if (!note.line) return text_of(note);
    return say("{}:{}: {}", "{}:{}: {}", visible(source.native()), *note.line, text_of(note.at(std::nullopt)));
}

} // namespace puri::report
