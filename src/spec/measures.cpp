#include "spec/measures.hpp"

#include "spec/read.hpp"

#include <array>
#include <numeric>
#include <set>

namespace puri::spec {
namespace {

void add_list(Measures& measures, const std::string& name, std::span<const std::int64_t> values) {
    const auto [least, greatest] = std::ranges::minmax(values);
    measures[{name, Measure::Kind::least}] = least;
    measures[{name, Measure::Kind::greatest}] = greatest;
    measures[{name, Measure::Kind::sum}] = any_value.nearest(std::accumulate(values.begin(), values.end(), Wide{0}));
    measures[{name, Measure::Kind::distinct}] = std::set(values.begin(), values.end()).size() == values.size() ? 1 : 0;
    measures[{name, Measure::Kind::sorted}] = std::ranges::is_sorted(values) ? 1 : 0;
}

void add_texts(Measures& measures, const std::string& name, const Column& column, bool is_list) {
    constexpr std::size_t few_letters = 4;
    std::set<std::string_view> texts;
    for (std::size_t entry = 0; entry < column.size; ++entry) texts.insert(column.text(entry));
    const std::set<char> letters(column.letters.begin(), column.letters.end());
    const bool is_distinct = is_list ? texts.size() == column.size : letters.size() == column.letters.size();
    measures[{name, is_list ? Measure::Kind::total_length : Measure::Kind::length}] = std::ssize(column.letters);
    measures[{name, Measure::Kind::distinct}] = is_distinct ? 1 : 0;
    for (const char letter : letters.size() <= few_letters ? letters : std::set<char>())
        measures[{name, Measure::Kind::letter_count, letter}] = std::ranges::count(column.letters, letter);
}

bool is_size(const Syntax& syntax, FieldId id) {
    return std::ranges::any_of(syntax.fields, [&](const Field& field) {
        if (field.role == Field::Role::repeat)
            return field.statement != nullptr && field.statement->passes.low.depends_on(id);
        return !field.items.empty() && field.items[0]->count && field.items[0]->count->depends_on(id);
    });
}

} // namespace

std::string Measure::formula() const {
    constexpr std::array patterns{"{}",      "{}",      "len({})", "sum(len({}))", R"(count({}, "{}"))",
                                  "min({})", "max({})", "sum({})", "distinct({})", "sorted({})"};
    return fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(kind)]), name, letter);
}

Measures measures_of(const Spec& spec, std::string_view input) {
    Measures measures;
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return measures;
    for (FieldId id = 1; id < spec->fields.size(); ++id) {
        const Field& field = spec->fields[id];
        const Column& column = walk.tree()[id];
        const bool is_list = field.role == Field::Role::array || field.loops.size() > 1;
        if (field.items.empty() || column.size == 0 || field.type == Type::real) continue;
        if (field.has_form(Item::Form::tree_depths))
            measures[{field.name, Measure::Kind::size}] = std::ranges::max(column.values) + 1;
        else if (column.holds_text)
            add_texts(measures, field.name, column, is_list);
        else if (is_list)
            add_list(measures, field.name, column.values);
        else
            measures[{field.name, is_size(*spec, id) ? Measure::Kind::size : Measure::Kind::value}] =
                column.values.front();
    }
    return measures;
}

} // namespace puri::spec
