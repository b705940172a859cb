#include "judge/any_order.hpp"

#include "judge/comparison.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::judge {
namespace {

/// A word or a value; or a list, a line or a whole output.
struct Node {
    std::string_view text; ///< Of a list, only where it starts.
    bool is_list = false;
    std::optional<double> number;
    std::vector<Node> items;
    const char* end = nullptr; ///< Of a list.
};

Node leaf_of(std::string_view text) {
    return {text, false, finite_number(text == "true" ? "1" : text == "false" ? "0" : text)};
}

/// Reads values up to the bracket that closes `list`. Past some depth, brackets count as words.
void read_values(Node& list, std::string_view& rest, std::size_t depth) {
    constexpr std::size_t most_depth = 64;
    std::string_view part = take_part(rest);
    for (; !part.empty() && (part != "]" || depth == 0); part = take_part(rest)) {
        const bool opens = part == "[" && depth < most_depth;
        list.items.push_back(opens ? Node{part, true} : leaf_of(part));
        if (opens) read_values(list.items.back(), rest, depth + 1);
    }
    list.end = part.data();
}

/// An empty line that may move cannot be told from those at the end, so it does not count.
void read_lines(Node& whole, std::string_view output, bool lines_move) {
    for (const std::string_view line : split_lines(output)) {
        Node words{line, true, {}, {}, line.end()};
        std::ranges::transform(split_words(line), std::back_inserter(words.items), leaf_of);
        if (!words.items.empty() || !lines_move) whole.items.push_back(std::move(words));
    }
    while (!whole.items.empty() && whole.items.back().items.empty()) whole.items.pop_back();
    whole.end = whole.items.empty() ? output.data() : whole.items.back().end;
}

/// Items that match stand at the same place, or nearly so.
std::weak_ordering order_of(const Node& a, const Node& b) {
    if (a.is_list != b.is_list) return a.is_list <=> b.is_list;
    if (a.is_list)
        return std::lexicographical_compare_three_way(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(),
                                                      order_of);
    if (a.number != b.number) return a.number < b.number ? std::weak_ordering::less : std::weak_ordering::greater;
    const auto by_letters = [](char x, char y) { return (x | 0x20) <=> (y | 0x20); };
    const auto in_any_case =
        std::lexicographical_compare_three_way(a.text.begin(), a.text.end(), b.text.begin(), b.text.end(), by_letters);
    return std::is_eq(in_any_case) ? a.text <=> b.text : in_any_case;
}

class Matcher {
public:
    /// Where the expected and the actual output part.
    using Parting = std::optional<std::pair<const char*, const char*>>;

    explicit Matcher(const Comparison& comparison)
        : of_items_(comparison), order_(comparison.any_order),
          outer_level_(comparison.unit == Comparison::Unit::values ? 1 : 0) {
        of_items_.any_order = AnyOrder::none;
    }

    Parting compare_outputs(std::string_view expected, std::string_view actual) {
        Node wanted = read(expected);
        Node got = read(actual);
        if (order_ == AnyOrder::usual && outer_level_ == 0 && wanted.items.size() == 1) order_ = AnyOrder::all;
        if (order_ == AnyOrder::usual && outer_level_ == 1 && are_results_of_a_class(expected))
            order_ = AnyOrder::inner;
        sort(wanted, 0);
        sort(got, 0);
        return compare(wanted, got, 0);
    }

private:
    bool moves(std::size_t level) const {
        if (level == outer_level_) return order_ != AnyOrder::inner;
        return level > outer_level_ && (order_ == AnyOrder::inner || order_ == AnyOrder::all);
    }

    Node read(std::string_view output) const {
        Node whole{output, true};
        if (outer_level_ == 0)
            read_lines(whole, output, moves(0));
        else
            read_values(whole, output, 0);
        return whole;
    }

    void sort(Node& list, std::size_t level) const {
        for (Node& item : list.items) sort(item, level + 1);
        if (moves(level))
            std::ranges::sort(list.items, [](const Node& a, const Node& b) { return std::is_lt(order_of(a, b)); });
    }

    Parting compare(const Node& wanted, const Node& got, std::size_t level) const {
        if (wanted.is_list != got.is_list || (!wanted.is_list && first_difference(wanted.text, got.text, of_items_)))
            return std::pair(wanted.text.data(), got.text.data());
        if (moves(level)) return pair_off(wanted, got, level);
        const std::size_t shared = std::min(wanted.items.size(), got.items.size());
        for (std::size_t at = 0; at < shared; ++at)
            if (const Parting parting = compare(wanted.items[at], got.items[at], level + 1)) return parting;
        const auto after = [&](const Node& list) {
            return shared < list.items.size() ? list.items[shared].text.data() : list.end;
        };
        return wanted.items.size() == got.items.size() ? Parting() : std::pair(after(wanted), after(got));
    }

    Parting pair_off(const Node& wanted, const Node& got, std::size_t level) const {
        const auto match = [&](const Node& a, const Node& b) { return !compare(a, b, level + 1); };
        std::vector<const Node*> missing;
        std::vector<const Node*> extra;
        auto own = got.items.begin();
        for (const Node& item : wanted.items) {
            bool is_found = false;
            for (; own != got.items.end() && !is_found; ++own) {
                is_found = match(item, *own);
                if (!is_found && std::is_lt(order_of(item, *own))) break;
                if (!is_found) extra.push_back(&*own);
            }
            if (!is_found) missing.push_back(&item);
        }
        for (; own != got.items.end(); ++own) extra.push_back(&*own);
        // Within a tolerance, rows that match may sort apart.
        const auto first_extra = [&] { return extra.empty() ? got.end : extra.front()->text.data(); };
        for (const Node* item : missing) {
            const auto partner = std::ranges::find_if(extra, [&](const Node* each) { return match(*item, *each); });
            if (partner == extra.end()) return std::pair(item->text.data(), first_extra());
            extra.erase(partner);
        }
        return extra.empty() ? Parting() : std::pair(wanted.end, first_extra());
    }

    Comparison of_items_;
    AnyOrder order_;
    std::size_t outer_level_; ///< A function's outermost list lies inside the whole, as in `2, nums = [4, 5]`.
};

} // namespace

std::optional<AnyOrder> any_order_named(std::string_view word) {
    constexpr std::array<std::string_view, 5> names{"false", "true", "outer", "inner", "all"};
    const auto* found = std::ranges::find(names, lower_case(word));
    return found == names.end() ? std::nullopt : std::optional(static_cast<AnyOrder>(found - names.begin()));
}

std::optional<Difference> unordered_difference(std::string_view expected, std::string_view actual,
                                               const Comparison& comparison) {
    const auto parting = Matcher(comparison).compare_outputs(expected, actual);
    if (!parting) return std::nullopt;
    return Difference{static_cast<std::size_t>(parting->first - expected.data()),
                      static_cast<std::size_t>(parting->second - actual.data())};
}

} // namespace puri::judge
