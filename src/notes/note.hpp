#pragma once

#include "notes/table.hpp"
#include "text/files.hpp"

#include <optional>
#include <stdexcept>
#include <vector>

namespace puri {

/// The row of a code. It does not compile unless the table has that code, with this many arguments.
template <std::size_t arguments>
struct NoteCode {
    const notes::Row* row = notes::table.data();

    consteval NoteCode(const char* code) {
        while (row->code != code) ++row;
        if (notes::arguments_in(row->words.en) != arguments) throw std::logic_error("wrong number of arguments");
    }
};

/// A warning or a hint: a row of notes::table, and what to fill into its words.
struct Note {
    const notes::Row* row;
    std::vector<Message> arguments;
    std::optional<std::size_t> line; ///< In the source that is checked.
    std::string quote;               ///< What a tool said, made visible.

    /// Text among `values` must have been made visible.
    template <class... Values>
    explicit Note(NoteCode<sizeof...(Values)> code, const Values&... values)
        : row(code.row), arguments{say("{}", "{}", values)...} {}

    Note at(std::optional<std::size_t> number) const;

    bool is_about(unsigned topics) const { return (row->topic & topics) != 0; }
    bool casts_doubt() const { return !row->question.en.empty(); }

    /// What the user can answer to settle the doubt. "Yes" makes the failure a sure one.
    Message question() const { return {std::string(row->question.en), std::string(row->question.ko)}; }

    /// "line 7: its words (what a tool said)".
    Message text() const;

    /// The same with "main.cpp:7:" for its line, which editors and terminals make a link of.
    Message text(const fs::path& source) const;
};

using Notes = std::vector<Note>;

void add(Notes& notes, const Notes& more);
void add(Notes& notes, const std::optional<Note>& note);

/// Adds `note` unless there is one with its code already.
void add_once(Notes& notes, const std::optional<Note>& note);

bool any_is_about(const Notes& notes, unsigned topics);

/// Why a pass with these notes is weak, in a few words for each. Empty if it is not.
Message weaknesses_in(const Notes& notes);

/// Without the hints that repeat another, or tell only the symptom of another's cause.
Notes one_for_each_cause(const Notes& hints);

} // namespace puri
