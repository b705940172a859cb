#pragma once

#include <bitset>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Everything that makes a spec writes its text with these. Counts, bounds and conditions are given as the spec
// language writes them, such as "n-1".

namespace puri::spec {

/// A set of ASCII characters.
using Letters = std::bitset<128>;

Letters letters_from(char first, char last);

/// `n:1..9`, or with a count `a[n]:1..9`.
std::string item_text(std::string_view name, std::string_view domain, std::string_view count = "");

/// `1..n`
std::string range_text(std::string_view low, std::string_view high);

/// `real(0..1,2)`
std::string real_text(std::string_view range, std::size_t decimals);

/// `"push"`, with its quotes and backslashes escaped.
std::string literal_text(std::string_view text);

/// `{"push","pop"}`
std::string choice_text(std::span<const std::string> words);

/// `[a-z]{1..n}`, or `[a-z]` for a length of "1". Only printable letters are written.
std::string letters_text(const Letters& letters, std::string_view length);

/// `(0..23)`: a number inside text.
std::string inner_number_text(std::string_view range);

/// `("a"|"b"[0-9]){0..9}`, or with no braces for "1" pass.
std::string group_text(std::span<const std::string> options, std::string_view passes);

/// `binary_tree(n,0..9)`
std::string binary_tree_text(std::string_view nodes, std::string_view range);

/// Hands out names for items, each only once, and none that the spec language uses itself.
class ItemNames {
public:
    /// The first free one of `wishes`, which spaces separate. Failing that, the first free one with 2 added, and so on.
    std::string take(std::string_view wishes);

private:
    std::set<std::string> taken_;
};

/// Collects the statements of one block. A `comment` is any text, without the "#", and is put beside its line.
class SpecWriter {
public:
    /// A line of the input. With no items, it is an empty one.
    void line(std::span<const std::string> items, std::string_view comment = "");

    void require(std::string_view condition, std::string_view comment = "");

    /// `passes` is what stands between `repeat` and the block: "n", "n as j" or "1..9 until eof".
    void repeat(std::string_view passes, const SpecWriter& body, std::string_view comment = "");

    void either(std::span<const SpecWriter> branches);

    /// A line that holds only a comment.
    void remark(std::string_view comment) { add("", comment); }

    bool empty() const { return lines_.empty(); }

    /// With blocks indented and comments aligned. A block of one line with no comment stays between its braces.
    std::string text() const;

private:
    struct Line {
        std::string code;
        std::string comment;
    };

    void add(std::string code, std::string_view comment);

    /// Opens the block at the end of the last line.
    void add_block(const SpecWriter& body);

    std::vector<Line> lines_;
};

} // namespace puri::spec
