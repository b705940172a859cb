#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puri::steps {

// The notation in which a watched program writes its values. It is ASCII, and on one line.
//
//     12  -0.5  true  None        a word, as the language writes it
//     "a\n"                       a text or a letter, as in JSON
//     ?                           no value yet, or none that can be shown
//     ^                           a link to a node that is written already
//     [list,1,2]                  likewise stack (from its bottom), queue, deque, heap and set
//     [,1,2]                      a pair or a tuple
//     [map,[,"a",1]]              its items are pairs
//     [.Node,[,"value",1]]        an object of the program's own class
//     [list,1,[more,99,0]]        99 items are left out. With the 0, all of them that were looked at are 0

/// The way to a part of a value: an index, or a key as the notation writes it, for each level.
using Path = std::vector<std::string>;

/// The top level of a value. Its views point into that value's text.
struct Parts {
    bool is_compound = false;
    std::string_view tag;
    std::vector<std::string_view> items;
    std::size_t left_out = 0;
    std::string_view filler;

    bool has_keys() const { return tag == "map" || tag.starts_with('.'); }
};

Parts parts_of(std::string_view value);

/// False for `?`, and for an object with no members.
bool has_value(std::string_view value);

/// `?` if there is no such part. A letter of a text is one too.
std::string part_at(std::string_view value, std::span<const std::string> path);

/// `path` with a plain index in place of one that counts from the end, or that is a letter.
Path resolved(std::string_view value, Path path);

/// Whether one of them leads into the other, or they are the same.
bool overlap(const Path& first, const Path& second);

/// The smallest parts in which two values differ. Where those are very many, or items have moved, it is their list.
std::vector<Path> differences(std::string_view before, std::string_view after);

/// The characters of a text, as UTF-8.
std::string unquoted(std::string_view text);

} // namespace puri::steps
