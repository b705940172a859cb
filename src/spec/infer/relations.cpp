#include "spec/infer/column.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <ranges>

namespace puri::spec::infer {
namespace {

std::vector<std::int64_t> numbers_in(const std::vector<std::string_view>& words) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : words) {
        const auto number = parse_integer(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// Whether `earlier` is the length of each word. Numbers may match by chance, so they need more evidence.
bool has_length(const Column& column, const Column& earlier) {
    const auto length = [](std::string_view word) { return static_cast<std::int64_t>(word.size()); };
    if (!std::ranges::equal(column.words, column.in_scope(earlier), {}, length)) return false;
    std::size_t evidence = 0;
    for (const std::string_view word : column.words) evidence += word.size() - 1;
    if (earlier.counts_cases || column.least_as_count) return false;
    const auto is_real = [](std::string_view word) { return contains(word, '.') && parse_decimal(word); };
    if (column.numbers.empty()) return evidence > 0 && !std::ranges::all_of(column.words, is_real);
    const auto is_binary = [](std::string_view word) { return word.find_first_not_of("01") == std::string_view::npos; };
    const auto [shortest, longest] = std::ranges::minmax(column.words | std::views::transform(length));
    return evidence >= 3 && (shortest != longest || longest > 3 || std::ranges::all_of(column.words, is_binary));
}

/// How nearly the values fill 1..earlier, or 0..earlier-1, on average. Nothing unless they keep within it and come near
/// its top.
std::optional<double> fill_of(const Column& column, const Column& earlier, bool from_zero) {
    const auto tops = column.in_scope(earlier);
    double total = 0;
    double most = 0;
    for (std::size_t i = 0; i < tops.size(); ++i) {
        if (column.numbers[i] > tops[i] || (from_zero && column.numbers[i] == tops[i])) return std::nullopt;
        const double fill = (static_cast<double>(column.numbers[i]) + 1) / (static_cast<double>(tops[i]) + 1);
        total += fill;
        most = std::max(most, fill);
    }
    if (most < 0.5 && tops.size() > 3) return std::nullopt;
    return total / static_cast<double>(tops.size());
}

bool may_bound(const Column& earlier, const Column& column, Widening bounds) {
    if (earlier.counts_cases) return false;
    // Half the time one count is below another by chance, so this needs many values.
    if (column.least_as_count)
        return bounds != Widening::loose && column.numbers.size() >= 8 && earlier.numbers.size() >= 8;
    if (column.role == Column::Role::header || earlier.role == Column::Role::cell)
        return bounds != Widening::loose && (earlier.least_as_count || earlier.numbers.size() >= 8);
    // The shrinker renumbers values in 1..n as indexes. So prefer a constant bound where it fits just as well.
    const auto [least, most] = std::ranges::minmax(column.numbers);
    const bool tracks = most > std::ranges::min(earlier.numbers);
    if (bounds == Widening::loose && column.role == Column::Role::array) return tracks;
    // Many values in a narrow range, such as 0 and 1 in a grid, are not indexes.
    return tracks || most - least > 2 || column.numbers.size() < 12;
}

void find_above(Column& column, std::span<const Column* const> scope, Widening bounds) {
    const std::int64_t least = std::ranges::min(column.numbers);
    if (least < 0) return;
    double best = 0;
    for (const Column* earlier : scope) {
        if (earlier->numbers.empty() || !may_bound(*earlier, column, bounds)) continue;
        const bool from_zero = least == 0 && fill_of(column, *earlier, true);
        const auto fill = fill_of(column, *earlier, from_zero);
        if (!fill) continue;
        // A header value that counts nothing, like n before m edges, is probably there as a bound.
        const bool is_idle = earlier->role == Column::Role::header && !earlier->least_as_count;
        const bool is_unusual = least == 0 && !from_zero; // Few values run over all of 0..n.
        const double merit = *fill * (is_idle ? 2 : 1) * (is_unusual ? 0.5 : 1);
        if (merit <= best) continue;
        best = merit;
        column.above = earlier;
        column.from_zero = from_zero;
    }
}

void find_below(Column& column, const Column& before) {
    if (before.numbers.size() != column.numbers.size() || column.least_as_count || before.least_as_count) return;
    // The two ends of a range are of similar size.
    if (std::ranges::max(column.numbers) / 1000 > std::ranges::max(before.numbers)) return;
    std::size_t ascents = 0;
    for (std::size_t i = 0; i < column.numbers.size(); ++i) {
        if (column.numbers[i] < before.numbers[i]) return;
        ascents += column.numbers[i] > before.numbers[i] ? 1 : 0;
    }
    if (ascents < 3 || (before.above != nullptr && column.above == nullptr)) return;
    column.below = &before;
    column.never_at_below = ascents == column.numbers.size() && column.above != nullptr;
}

} // namespace

std::vector<std::int64_t> Column::in_scope(const Column& earlier) const {
    std::vector<std::int64_t> values;
    values.reserve(lines.size());
    std::size_t latest = 0;
    for (const std::size_t line : lines) {
        while (latest + 1 < earlier.lines.size() && earlier.lines[latest + 1] <= line) ++latest;
        values.push_back(earlier.numbers[latest]);
    }
    return values;
}

void relate(Column& column, std::span<Column* const> scope, const Column* before, Widening bounds) {
    if (column.role != Column::Role::line) column.numbers = numbers_in(column.words);
    for (Column* earlier : scope | std::views::reverse) {
        if (earlier->numbers.empty() || !has_length(column, *earlier)) continue;
        column.length = earlier;
        column.numbers.clear();
        earlier->least_as_count = earlier->least_as_count.value_or(1);
        earlier->above = earlier->below = nullptr;
        break;
    }
    if (column.numbers.empty()) return;
    // The two ends of an edge or a range share their bound, though one of them may fit a tighter one by chance.
    const bool shares_bound = before != nullptr && before->above != nullptr && column.role == Column::Role::cell;
    if (shares_bound) find_above(column, {&before->above, 1}, bounds);
    const bool passes_it = shares_bound && before->from_zero && !fill_of(column, *before->above, true);
    if (column.above == nullptr || passes_it) find_above(column, scope, bounds);
    if (before != nullptr && bounds != Widening::loose && column.above != before) find_below(column, *before);
}

} // namespace puri::spec::infer
