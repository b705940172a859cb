#pragma once

#include "text/message.hpp"

#include <array>

namespace puri::notes {

enum class Kind {
    warning, ///< What a verdict rests on.
    hint,    ///< What may have caused a failure.
    reason,  ///< Why a line is suspected.
};

/// What a note is about, where logic needs to know. Each is one bit, so that several make a set.
enum Topic : unsigned {
    no_topic = 0,
    crash = 1 << 0, ///< With no cause named.
    stack_overflow = 1 << 1,
    unknown_error = 1 << 2,
    exit_status = 1 << 3,
    no_main = 1 << 4,
    own_files = 1 << 5, ///< The program opens files.
    nothing_left = 1 << 6,
    kept_newline = 1 << 7,
    no_output = 1 << 8,
    spacing = 1 << 9,
    spelling = 1 << 10, ///< The right answer, written in the wrong way.
    wrapped_number = 1 << 11,
    close_numbers = 1 << 12,
    large_input = 1 << 20, ///< A doubt that a smaller input may be free of.
};

/// One kind of note. In its words, {0}, {1} and so on stand for the note's arguments.
struct Row {
    std::string_view code; ///< As in the JSON report and docs/notes.md.
    Kind kind;
    Phrase words;
    Phrase weakness; ///< If the note makes a pass weak: why, in a few words.
    Phrase question; ///< If the note casts doubt on a failure: what the user can answer to settle it.
    Topic topic = no_topic;
    unsigned explained = no_topic; ///< Hints on these topics are only its symptoms, and are left out beside it.

    /// Clang needs this defined before the functions that call it.
    template <class Field>
    constexpr Row with(Field Row::* field, Field value) const {
        Row changed = *this;
        changed.*field = value;
        return changed;
    }

    constexpr Row weakens(std::string_view en, std::string_view ko) const { return with(&Row::weakness, {en, ko}); }
    constexpr Row asks(std::string_view en, std::string_view ko) const { return with(&Row::question, {en, ko}); }
    constexpr Row about(Topic its_topic) const { return with(&Row::topic, its_topic); }
    constexpr Row explains(unsigned symptoms) const { return with(&Row::explained, symptoms); }
};

constexpr Row warning(std::string_view code, std::string_view en, std::string_view ko) {
    return {code, Kind::warning, {en, ko}};
}

constexpr Row hint(std::string_view code, std::string_view en, std::string_view ko) {
    return {code, Kind::hint, {en, ko}};
}

constexpr Row reason(std::string_view code, std::string_view en, std::string_view ko) {
    return {code, Kind::reason, {en, ko}};
}

/// How many different arguments `words` use.
constexpr std::size_t arguments_in(std::string_view words) {
    std::size_t count = 0;
    for (char digit = '0'; digit <= '9'; ++digit) {
        const std::array mark{'{', digit, '}'};
        count += words.find(mark.data(), 0, mark.size()) != std::string_view::npos ? 1 : 0;
    }
    return count;
}

} // namespace puri::notes
