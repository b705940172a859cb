#include "functions/arguments.hpp"

#include "spec/read.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

using spec::Field;
using spec::FieldId;
using Kind = Value::Kind;

std::string name_of(const Field& field) {
    if (field.role == Field::Role::single || field.role == Field::Role::array) return field.name;
    const bool has_rows = field.role == Field::Role::repeat && field.statement != nullptr && field.statement->pass_name;
    return has_rows ? field.statement->pass_name->text : "";
}

bool is_truth(const spec::Item* item) {
    return item->domain.kind == spec::Domain::Kind::set &&
           std::ranges::all_of(item->domain.members, [](const spec::Expr& member) {
               return member.text == "true" || member.text == "false";
           });
}

Kind kind_of(const Field& field) {
    if (field.type == spec::Type::integer) return Kind::integer;
    if (field.type == spec::Type::real) return Kind::real;
    return std::ranges::all_of(field.items, is_truth) ? Kind::truth : Kind::text;
}

/// Takes values out of the tree of one input.
class Values {
public:
    explicit Values(const spec::Walk& walk) : walk_(walk), tree_(walk.tree()) {}

    /// What a field holds within one pass of the repeat that is number `level` around it.
    std::optional<Value> of(FieldId id, std::size_t level = 0, std::size_t pass = 0) const {
        const Field& field = walk_.field(id);
        const bool is_innermost = level + 1 == field.loops.size();
        const spec::Span span = tree_[is_innermost ? id : field.loops[level + 1]].spans[pass];
        if (!span.present) return std::nullopt;
        if (is_innermost && field.role == Field::Role::single) return entry(id, span.begin);
        Value list{Kind::list};
        list.items.reserve(span.size());
        for (std::size_t at = span.begin; at < span.end; ++at) {
            if (!is_innermost) {
                if (auto inner = of(id, level + 1, at)) list.items.push_back(std::move(*inner));
            } else if (field.role == Field::Role::array) {
                list.items.push_back(entry(id, at));
            } else {
                add_to_row(list.items.emplace_back(Value{Kind::list}), field.statement->blocks[0], at);
            }
        }
        return list;
    }

private:
    Value entry(FieldId id, std::size_t at) const {
        const spec::Column& column = tree_[id];
        return {kind_of(walk_.field(id)),
                column.holds_text ? std::string(column.text(at)) : std::to_string(column.values[at])};
    }

    /// A row holds the values on the lines of one pass.
    void add_to_row(Value& row, const spec::Block& block, std::size_t pass) const {
        for (const spec::Statement& statement : block) {
            if (statement.kind == spec::Statement::Kind::either) {
                const spec::Column& choices = tree_[statement.field];
                add_to_row(row, statement.blocks[choices.values[choices.spans[pass].begin]], pass);
            }
            for (const spec::Item& item : statement.items) {
                if (item.name.empty())
                    row.items.push_back({spec::parse_integer(item.literal) ? Kind::integer : Kind::text, item.literal});
                const spec::Span span = item.name.empty() ? spec::Span() : tree_[item.field].spans[pass];
                for (std::size_t at = span.begin; at < span.end; ++at) row.items.push_back(entry(item.field, at));
            }
        }
    }

    const spec::Walk& walk_;
    const spec::Tree& tree_;
};

} // namespace

std::string as_lines(std::span<const Argument> arguments) {
    std::string text;
    for (const auto& [name, value] : arguments) text += fmt::format("{} = {}\n", name, written(value));
    return text;
}

std::optional<std::vector<Argument>> from_lines(std::string_view input) {
    std::vector<Argument> arguments;
    for (const std::string_view line : split_lines(input)) {
        const std::size_t equals = line.find(" = ");
        if (equals == std::string_view::npos) return std::nullopt;
        std::string_view rest = line.substr(equals + 3);
        auto value = take_value(rest, "");
        if (!value || !split_words(rest).empty()) return std::nullopt;
        arguments.push_back({std::string(line.substr(0, equals)), std::move(*value)});
    }
    return arguments;
}

std::vector<std::string> names_in(const spec::Spec& spec) {
    std::vector<std::string> names;
    for (const Field& field : spec->fields)
        if (std::string name = name_of(field); !name.empty()) names.push_back(std::move(name));
    return names;
}

std::optional<std::string> name_like(std::string_view wanted, std::span<const std::string> names) {
    auto found = std::ranges::find(names, wanted);
    if (found == names.end()) found = std::ranges::find(names, lower_case(wanted), lower_case);
    return found == names.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::vector<Argument>> from_spec(const spec::Spec& spec, std::string_view input,
                                               std::span<const std::string> names) {
    spec::Walk walk(*spec);
    if (!spec::read(walk, input, spec::Layout::forgiving)) return std::nullopt;
    std::vector<Argument> arguments;
    for (const std::string& name : names) {
        const FieldId id = std::ranges::find(spec->fields, name, name_of) - spec->fields.begin();
        if (id < spec->fields.size()) arguments.push_back({name, Values(walk).of(id).value_or(Value())});
    }
    return arguments;
}

} // namespace puri::functions
