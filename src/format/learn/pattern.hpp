#pragma once

#include "format/learn/format.hpp"

namespace puri::learn {

/// An item whose words fit a pattern of testlib's, such as "[a-z]{1,20}" or "push|pop". Where the spec cannot say all
/// that the pattern does, as of a choice between two classes, it takes the widest. A token holds no spaces.
Item item_matching(std::string_view pattern, bool is_token);

/// The least and the greatest length of a text item.
Range length_of(const Item& item);

} // namespace puri::learn
