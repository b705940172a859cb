#include "spec/measures.hpp"

#include "spec/read.hpp"

#include <numeric>
#include <set>

namespace puri::spec {
namespace {

void add_list(Measures& measures, const std::string& name, std::span<const std::int64_t> values) {
    const auto [least, greatest] = std::ranges::minmax(values);
    const Wide sum = std::accumulate(values.begin(), values.end(), Wide{0});
    measures.numbers[fmt::format("min({})", name)] = least;
    measures.numbers[fmt::format("max({})", name)] = greatest;
    measures.numbers[fmt::format("sum({})", name)] = any_value.nearest(sum);
    measures.facts[fmt::format("distinct({})", name)] = std::set(values.begin(), values.end()).size() == values.size();
    measures.facts[fmt::format("sorted({})", name)] = std::ranges::is_sorted(values);
}

void add_texts(Measures& measures, const std::string& name, const Column& column, bool is_list) {
    constexpr std::size_t few_letters = 4;
    std::set<std::string_view> texts;
    for (std::size_t entry = 0; entry < column.size; ++entry) texts.insert(column.text(entry));
    const std::set<char> letters(column.letters.begin(), column.letters.end());
    measures.numbers[fmt::format(fmt::runtime(is_list ? "sum(len({}))" : "len({})"), name)] =
        std::ssize(column.letters);
    measures.facts[fmt::format("distinct({})", name)] =
        is_list ? texts.size() == column.size : letters.size() == column.letters.size();
    for (const char letter : letters.size() <= few_letters ? letters : std::set<char>())
        measures.numbers[fmt::format("count({}, \"{}\")", name, letter)] = std::ranges::count(column.letters, letter);
}

} // namespace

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
            measures.numbers[field.name] = std::ranges::max(column.values) + 1;
        else if (column.holds_text)
            add_texts(measures, field.name, column, is_list);
        else if (is_list)
            add_list(measures, field.name, column.values);
        else
            measures.numbers[field.name] = column.values.front();
    }
    return measures;
}

} // namespace puri::spec
