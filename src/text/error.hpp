#pragma once

#include "text/message.hpp"

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace puri {

/// A spot in a user's text, with as much of its line as a message shows.
struct Place {
    std::string origin;     ///< A file's name, or a stand-in such as "--spec".
    std::size_t line = 1;   ///< From 1.
    std::size_t column = 1; ///< From 1, in characters.
    std::string before;     ///< The line up to the spot, made visible and cut to fit.
    std::string after;      ///< The line from the spot on, likewise.
};

/// The place of byte `offset` in `text`, whose first line has the number `first_line`.
Place place_at(std::string origin, std::string_view text, std::size_t offset, std::size_t first_line = 1);

/// Something that puri needs and that an editor can offer to get.
struct Missing {
    std::string_view kind; ///< "archive", "package" or "statement", as in the event.
    std::string name;      ///< The word for `archive update`, or Debian's name for the package.
};

/// Why puri cannot go on with what it was given. Never used for puri's own mistakes.
struct Error : std::exception {
    std::optional<Place> place;
    Message cause;
    Message advice; ///< What to try, if anything is likely to help.
    std::optional<Missing> missing;

    explicit Error(Message why, Message try_this = {}) : cause(std::move(why)), advice(std::move(try_this)) {}
    Error(Place where, Message why, Message try_this = {})
        : place(std::move(where)), cause(std::move(why)), advice(std::move(try_this)) {}

    Error for_want_of(Missing what_is_missing) && {
        missing = std::move(what_is_missing);
        return std::move(*this);
    }

    const char* what() const noexcept override { return cause.en.c_str(); }
};

/// "origin:line:column: cause", the line, a caret under the spot, and the advice. No final line break.
Message describe(const Error& error);

/// "line 3: cause", for an error that has a place.
Message with_line(const Error& error);

} // namespace puri
