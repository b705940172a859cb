#pragma once

#include "text/files.hpp"
#include "text/note.hpp"

#include <span>

namespace puri::report {

/// "line 7: the words for its code (what a tool said)".
Message text_of(const Note& note);

/// The same with "main.cpp:7:" for its line, which editors and terminals make a link of.
Message text_of(const Note& note, const fs::path& source);

/// The words for one code. {0}, {1} and so on stand for the note's arguments.
struct NoteWords {
    std::string_view code;
    std::string_view en;
    std::string_view ko;
};

std::span<const NoteWords> hint_words();
std::span<const NoteWords> line_words();
std::span<const NoteWords> warning_words();

} // namespace puri::report
