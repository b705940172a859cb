#pragma once

#include "spec/spec.hpp"

#include <string_view>

namespace puri::spec {

/// Moves through an input by lines and words. The layout decides what separates them.
class Cursor {
public:
    Cursor(std::string_view text, Layout layout) : text_(text), exact_(layout == Layout::exact) {}

    bool exact() const { return exact_; }

    /// Where the next word or line would start.
    std::size_t offset() const { return loaded_ ? at_ : next_; }

    /// Between lines: whether nothing is left at all; nothing but forgivable empty lines; an empty line or nothing.
    bool exhausted() const { return next_ >= text_.size(); }
    bool at_end() const { return next_filled() >= text_.size(); }
    bool at_blank() const { return exhausted() || is_empty(line_at(next_)); }

    /// The line that `load` would take, and where it starts.
    std::string_view peek_line() const { return line_at(next_filled()); }
    std::size_t next_filled() const;

    void skip_line() { next_ = after(next_); }
    void skip_blanks() { next_ = next_filled(); }

    /// Starts on the next line. False at the end of the input.
    bool load();
    bool loaded() const { return loaded_; }
    void unload() { loaded_ = false; }

    /// On a loaded line: whether a word is left; the next one, empty for a stray space; all that is left.
    bool has_word();
    std::string_view take_word();
    std::string_view take_rest();

    std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }

private:
    std::string_view line_at(std::size_t start) const;
    std::size_t after(std::size_t start) const;
    bool is_empty(std::string_view line) const;
    bool is_gap(char c) const { return c == ' ' || (c == '\t' && !exact_); }

    std::string_view text_;
    bool exact_;
    bool loaded_ = false;
    bool after_word_ = false;
    std::size_t at_ = 0;   ///< In the loaded line: the end of the last word.
    std::size_t end_ = 0;  ///< Of the loaded line.
    std::size_t next_ = 0; ///< The start of the first line not yet taken.
};

} // namespace puri::spec
