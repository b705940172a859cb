#pragma once

#include "text/error.hpp"
#include "text/files.hpp"
#include "text/short_lines.hpp"

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace puri {

/// Reads the fields of a text in order, holding only a window of whole lines, so that memory stays flat.
/// Fields are parted by white space, no-break spaces, commas and semicolons.
class Scanner {
public:
    static constexpr std::size_t most_line_bytes = std::size_t{64} << 20;

    /// Streams a file; "-" is standard input. A byte-order mark names its encoding.
    explicit Scanner(const fs::path& path);
    /// Reads UTF-8 `text`, which must outlive the scanner.
    Scanner(std::string origin, std::string_view text);

    /// Moves to the next field, and says whether there is one.
    bool more();
    /// The line breaks between the last field taken and the next. Needs a call of `more` since.
    std::size_t breaks() const { return line_ - field_line_; }

    /// Takes the next field, which is empty at the end of the text. It lasts until the next call of any kind.
    std::string_view field();
    /// Takes a whole number of any length, and gives its digits without a sign or leading zeros.
    /// `what` names it in the Error thrown for anything else.
    std::string_view digits(const Message& what);
    /// Takes a whole number in low..high. Needs high <= 10^18.
    std::uint64_t number(const Message& what, std::uint64_t low, std::uint64_t high);

    /// An Error that points at the last field taken; after an empty one, at the end of the last line with text.
    Error error(Message cause, Message advice = {}) const;
    /// The Error for a last field that is not `what`.
    Error expected(const Message& what) const;

    /// The fast lane: takes lines of that shape, from the next field on, and gives their number. It may stop at any
    /// line, and `field` goes on from there.
    std::size_t skim(LineShape shape, std::span<ShortLine> lines);

private:
    struct Close {
        void operator()(std::FILE* file) const;
    };

    bool read_block();
    bool next_window();
    void open_window(std::string_view text);
    Place place_of(const char* spot) const;

    std::string origin_;
    std::unique_ptr<std::FILE, Close> file_; ///< Null once it has ended.
    std::string buffer_;                     ///< The window, then the start of a line that is not whole yet.
    std::string_view text_;                  ///< The window.
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::string_view field_;
    std::size_t field_line_ = 1;
    std::uint64_t fields_ = 0;
    std::optional<Place> left_behind_; ///< The end of the last field, once the window has moved past it.
};

/// What messages call the file at `path`.
std::string origin_of(const fs::path& path);

} // namespace puri
