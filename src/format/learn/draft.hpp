#pragma once

#include "format/learn/format.hpp"

namespace puri::learn {

/// The statements of one block so far, and the line that is not yet ended.
struct Lines {
    Block block;
    std::vector<int> line;
    Block waiting; ///< What has to come after that line.

    void end_line();

    /// Ends the line, if one is begun, and gives the whole.
    Block finished();

    /// Adds a statement that reads nothing, after the line if one is begun.
    void add(Part part) { (line.empty() ? block : waiting).push_back(std::move(part)); }

    bool holds(int item) const;
};

/// A format that is being put together.
struct Draft {
    Format format;
    Lines lines;
    int first_own_item = 0; ///< Those before it are shared with the other branches of an either.

    /// A name like `wish` that the spec allows, and that nothing has yet.
    std::string new_name(std::string_view wish);

    /// Puts `item` on the line, under a name like its own.
    Value add(Item item);

    /// `value`, with the range that its item has by now.
    Value refreshed(Value value) const;

    /// Takes `subject SIGN bound` into the range of the subject's item, if that says the same.
    bool narrow(std::string_view sign, const Value& subject, const Value& bound);

    void narrow_letters(int item, const Letters& allowed);

    /// Turns the line that each pass of a loop adds to into an array, at the end of the line around the loop.
    void add_array(Lines pass, const Value& count, const std::string& pass_name);

    /// An item as it stands in the line that closes a repeat.
    std::string plainest(int item) const;

private:
    spec::ItemNames names_;
};

} // namespace puri::learn
