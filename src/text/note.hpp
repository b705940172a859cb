#pragma once

#include "text/message.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace puri {

/// A warning or a hint, before it is put into words. report/hint_words.cpp and warning_words.cpp have them.
struct Note {
    std::string_view code; ///< As in the JSON report and docs/notes.md.
    std::vector<Message> arguments;
    std::optional<std::size_t> line; ///< In the source that is checked.
    std::string quote;               ///< What a tool said, made visible.

    /// Text among `values` must have been made visible.
    template <class... Values>
    explicit Note(const char* name, const Values&... values) : code(name), arguments{say("{}", "{}", values)...} {}

    Note at(std::optional<std::size_t> number) const {
        Note placed = *this;
        placed.line = number;
        return placed;
    }
};

using Notes = std::vector<Note>;

inline void add(Notes& notes, const Notes& more) {
    notes.insert(notes.end(), more.begin(), more.end());
}

inline void add(Notes& notes, const std::optional<Note>& note) {
    if (note) notes.push_back(*note);
}

} // namespace puri
