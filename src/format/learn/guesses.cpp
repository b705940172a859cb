#include "format/learn/guesses.hpp"

#include "format/learn/pattern.hpp"
#include "text/message.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace puri::learn {
namespace {

using Items = std::vector<const Item*>;

/// The single values that each pass of `block` reads.
Items columns_of(const Format& format, const Block& block) {
    Items columns;
    for (const Part& part : block)
        for (const int index : part.items)
            if (const Item& item = format.items[index]; item.fixed.empty() && !item.count && !item.decimals)
                columns.push_back(&item);
    return columns;
}

std::vector<std::string> guesses_about(const Items& columns) {
    std::vector<std::string> names;
    std::vector<std::string> pairs;
    std::vector<std::string> edges;
    std::vector<std::string> numbers;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const Item& item = *columns[at];
        names.push_back(item.name);
        if (!item.is_text()) numbers.push_back(item.name);
        if (at == 0) continue;
        pairs.push_back(columns[at - 1]->name + ", " + item.name);
        if (!item.is_text() && !columns[at - 1]->is_text()) edges.push_back(pairs.back());
    }
    std::vector<std::string> guesses;
    const auto add = [&](std::string_view start, const std::vector<std::string>& arguments) {
        for (const std::string& argument : arguments) guesses.push_back(fmt::format("{}{})", start, argument));
    };
    if (names.size() > 2) guesses.push_back(fmt::format("distinct({})", fmt::join(names, ", ")));
    add("distinct(", pairs);
    add("simple(", edges);
    add("distinct(", names);
    for (const char* start : {"connected(", "acyclic(", "tree("}) add(start, edges);
    for (const char* start : {"sorted(", "sorted(-", "increasing(", "increasing(-"}) add(start, numbers);
    return guesses;
}

/// None unless it is a line.
Items arrays_in(const Format& format, const Part& part) {
    Items arrays;
    for (const int index : part.items)
        if (format.items[index].count && !format.items[index].decimals) arrays.push_back(&format.items[index]);
    return arrays;
}

void add_guesses(Format& format, Block& block) {
    Block longer;
    for (Part& part : block) {
        for (Block& inner : part.blocks) add_guesses(format, inner);
        std::vector<std::string> guesses;
        for (const Item* array : arrays_in(format, part))
            std::ranges::copy(guesses_about({array}), std::back_inserter(guesses));
        if (part.kind == Part::Kind::repeat) {
            guesses = guesses_about(columns_of(format, part.blocks[0]));
            for (const Part& row : part.blocks[0])
                for (const Item* array : arrays_in(format, row)) guesses.push_back("distinct(" + array->name + ")");
        }
        longer.push_back(std::move(part));
        for (std::string& guess : guesses) longer.push_back(format.require(std::move(guess), false));
    }
    block = std::move(longer);
}

/// Measures the parts of one pass of a repeat, in values and letters, by the single values of that pass.
class CaseSize {
public:
    CaseSize(const Format& format, const Block& pass) : format_(format), own_(columns_of(format, pass)) {}

    /// By their text in the spec.
    std::map<std::string, Value> of(const Block& block) const {
        std::map<std::string, Value> sizes;
        const auto add = [&](const Value& size) {
            if (size.is_number()) sizes.emplace(size.said(), size);
        };
        for (const Part& part : block) {
            for (const int index : part.items) add(of(format_.items[index]));
            for (const Block& inner : part.blocks)
                for (const auto& [text, size] : of(inner)) add(combined("*", factor(part.count), size));
        }
        return sizes;
    }

private:
    Value of(const Item& item) const {
        const Range length = length_of(item);
        if (item.count || !item.is_text()) return factor(item.count.value_or(constant(1)));
        if (!length.high.is_constant() || std::ranges::count(own_, &item) == 0) return factor(length.high);
        return named("len(" + item.name + ")", length.low.least, length.high.most);
    }

    Value factor(const Value& count) const {
        if (!count.is_number()) return constant(1);
        const bool own =
            count.newest >= 0 && count.depth == 0 && std::ranges::count(own_, &format_.items[count.newest]) > 0;
        return own ? count : constant(count.most);
    }

    const Format& format_;
    Items own_;
};

void limit_cases(Format& format) {
    constexpr Number most_values = 2e6;
    const auto limits_a_total = [](const Condition& each) { return each.stated && each.text.starts_with("sum("); };
    if (std::ranges::any_of(format.conditions, limits_a_total)) return;
    for (std::size_t at = 0; at < format.body.size(); ++at) {
        const Part& loop = format.body[at];
        if (loop.kind != Part::Kind::repeat) continue;
        const Number cases = loop.until.empty() ? loop.count.most : format.most_passes.value_or(usual_bound);
        Block totals;
        for (const auto& [text, size] : CaseSize(format, loop.blocks[0]).of(loop.blocks[0])) {
            const Number limit = std::max({most_values, size.most, cases * size.least});
            if (!size.is_constant() && cases * size.most > limit)
                totals.push_back(
                    format.require(fmt::format("sum({}) <= {:.0f}", text, limit), true, "As a judge's tests would."));
        }
        format.body.insert(format.body.begin() + static_cast<std::ptrdiff_t>(at + 1), totals.begin(), totals.end());
    }
}

} // namespace

void add_guesses(Format& format) {
    add_guesses(format, format.body);
}

void add_restraint(Format& format) {
    constexpr std::size_t nearly_all = 90;
    const Letters plain = letters_from('a', 'z') | letters_from('A', 'Z') | letters_from('0', '9');
    for (Item& item : format.items)
        for (Piece& piece : item.pieces)
            if (piece.letters.count() >= nearly_all) piece.letters &= plain;
    limit_cases(format);
}

} // namespace puri::learn
