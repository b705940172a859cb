#include "functions/arguments.hpp"

#include "spec/read.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

using spec::Field;
using spec::FieldId;
using spec::Item;
using spec::Statement;
using Kind = Value::Kind;

std::string name_of(const Field& field) {
    if (field.has_form(Item::Form::tree_depths)) return "";
    if (field.role == Field::Role::single || field.role == Field::Role::array) return field.name;
    const bool has_rows = field.role == Field::Role::repeat && field.statement != nullptr && field.statement->as_name;
    return has_rows ? field.statement->as_name->text : "";
}

/// The names of lines and of adjacency lists.
std::vector<std::string> list_names_in(const spec::Block& block) {
    std::vector<std::string> names;
    for (const Statement& statement : block) {
        if (statement.as_name && statement.blocks.empty()) names.push_back(statement.as_name->text);
        for (const spec::Block& inner : statement.blocks)
            std::ranges::move(list_names_in(inner), std::back_inserter(names));
    }
    return names;
}

bool is_truth(const Item* item) {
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
    explicit Values(spec::Walk& walk) : walk_(walk), tree_(walk.tree()) {}

    /// What a field holds within one pass of the repeat that is number `level` around it.
    std::optional<Value> of(FieldId id, std::size_t level = 0, std::size_t pass = 0) const {
        const Field& field = walk_.field(id);
        const bool is_innermost = level + 1 == field.loops.size();
        const spec::Span span = tree_[is_innermost ? id : field.loops[level + 1]].spans[pass];
        if (!span.present) return std::nullopt;
        if (is_innermost && field.role != Field::Role::repeat) return of_item(*field.items[0], pass);
        Value list{Kind::list};
        list.items.reserve(span.size());
        for (std::size_t at = span.begin; at < span.end; ++at) {
            if (is_innermost)
                add_to_row(list.items.emplace_back(Value{Kind::list}), field.statement->blocks[0], at);
            else if (auto inner = of(id, level + 1, at))
                list.items.push_back(std::move(*inner));
        }
        return list;
    }

    /// The line or the adjacency lists of that name, within a list for each repeat around them.
    std::optional<Value> of_list(const std::string& name, const spec::Block& block, std::size_t pass) const {
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::either) {
                if (auto list = of_list(name, branch_of(statement, pass), pass)) return list;
            } else if (statement.kind == Statement::Kind::repeat) {
                if (std::ranges::count(list_names_in(statement.blocks[0]), name) == 0) continue;
                Value list{Kind::list};
                const spec::Span passes = tree_[statement.field].spans[pass];
                for (std::size_t at = passes.begin; at < passes.end; ++at)
                    if (auto inner = of_list(name, statement.blocks[0], at)) list.items.push_back(std::move(*inner));
                return list;
            } else if (statement.as_name && statement.as_name->text == name) {
                if (statement.kind == Statement::Kind::adjacency) return adjacency_lists(statement.condition);
                Value row{Kind::list};
                add_to_row(row, {&statement, 1}, pass);
                return row;
            }
        }
        return std::nullopt;
    }

    void add_calls(Value& methods, Value& arguments, const spec::Block& block, std::size_t pass) const {
        for (const Statement& statement : block) {
            if (is_call(statement)) {
                methods.items.push_back({Kind::text, of_item(statement.items[0], pass).text});
                Value& own = arguments.items.emplace_back(Value{Kind::list});
                for (const Item& item : std::span(statement.items).subspan(1))
                    if (item.form != Item::Form::tree_depths) own.items.push_back(of_item(item, pass));
            } else if (statement.kind == Statement::Kind::either) {
                add_calls(methods, arguments, branch_of(statement, pass), pass);
            } else if (is_last_argument(statement, block)) {
                const std::size_t level = walk_.field(statement.field).loops.size() - 1;
                arguments.items.back().items.push_back(*of(statement.field, level, pass));
            } else if (statement.kind == Statement::Kind::repeat) {
                const spec::Span passes = tree_[statement.field].spans[pass];
                for (std::size_t at = passes.begin; at < passes.end; ++at)
                    add_calls(methods, arguments, statement.blocks[0], at);
            }
        }
    }

private:
    const spec::Block& branch_of(const Statement& either, std::size_t pass) const {
        const spec::Column& choices = tree_[either.field];
        return either.blocks[choices.values[choices.spans[pass].begin]];
    }

    Value entry(FieldId id, std::size_t at) const {
        const spec::Column& column = tree_[id];
        return {kind_of(walk_.field(id)),
                column.holds_text ? std::string(column.text(at)) : std::to_string(column.values[at])};
    }

    Value of_item(const Item& item, std::size_t pass) const {
        if (item.name.empty()) return {spec::parse_integer(item.literal) ? Kind::integer : Kind::text, item.literal};
        const spec::Span span = tree_[item.field].spans[pass];
        if (!item.count) return entry(item.field, span.begin);
        Value list{Kind::list};
        list.items.reserve(span.size());
        if (item.form == Item::Form::tree_values)
            for (const auto& node : spec::binary_tree_in(tree_, item.field, pass))
                list.items.push_back(node ? Value{Kind::integer, std::to_string(*node)} : Value());
        else
            for (std::size_t at = span.begin; at < span.end; ++at) list.items.push_back(entry(item.field, at));
        return list;
    }

    /// A row holds the values on the lines of one pass. An array adds each of its own.
    void add_to_row(Value& row, std::span<const Statement> block, std::size_t pass) const {
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::either) add_to_row(row, branch_of(statement, pass), pass);
            for (const Item& item : statement.items) {
                if (item.form == Item::Form::tree_depths) continue;
                Value value = of_item(item, pass);
                if (item.count && item.form == Item::Form::plain)
                    std::ranges::move(value.items, std::back_inserter(row.items));
                else
                    row.items.push_back(std::move(value));
            }
        }
    }

    Value adjacency_lists(const spec::Expr& call) const {
        constexpr std::int64_t most_vertices = 10'000'000;
        const spec::Bounds vertices = walk_.vertices(call);
        const auto& from = tree_[call.args[0].field].values;
        const auto& to = tree_[call.args[1].field].values;
        const auto is_vertex = [&](std::int64_t end) { return vertices.holds(end); };
        if (vertices.width() > most_vertices || from.size() != to.size() || !std::ranges::all_of(from, is_vertex) ||
            !std::ranges::all_of(to, is_vertex))
            throw Error(walk_.syntax().place(call.where),
                        say("adjacency lists need two ends for each edge, in one range of {} vertices at most",
                            "인접 리스트의 간선마다 끝점이 두 개 있어야 하고, 정점은 한 범위 안의 {}개 이하여야 합니다",
                            most_vertices));
        Value lists{Kind::list};
        lists.items.resize(vertices.empty() ? 0 : static_cast<std::size_t>(vertices.width()), Value{Kind::list});
        const auto link = [&](std::int64_t a, std::int64_t b) {
            lists.items[a - vertices.low].items.push_back({Kind::integer, std::to_string(b)});
        };
        for (std::size_t edge = 0; edge < from.size(); ++edge) {
            link(from[edge], to[edge]);
            if (call.text == "undirected" && from[edge] != to[edge]) link(to[edge], from[edge]);
        }
        return lists;
    }

    spec::Walk& walk_;
    const spec::Tree& tree_;
};

std::vector<std::string> declared_names(const spec::Syntax& syntax) {
    std::vector<std::string> names;
    for (const Field& field : syntax.fields)
        if (std::string name = name_of(field); !name.empty()) names.push_back(std::move(name));
    std::ranges::move(list_names_in(syntax.body), std::back_inserter(names));
    return names;
}

} // namespace

std::string as_lines(std::span<const Argument> arguments) {
    std::string text;
    for (const auto& [name, value] : arguments) text += fmt::format("{} = {}\n", name, written(value));
    return text;
}

std::optional<std::vector<Argument>> from_lines(std::string_view input) {
    std::vector<Argument> arguments;
    const auto skip = [&](std::string_view signs) { input = from(input, input.find_first_not_of(signs)); };
    if (input.starts_with("Input:")) input.remove_prefix(6);
    for (skip(" \r\n"); !input.empty(); skip(", \r\n")) {
        const std::size_t equals = input.find('=');
        const auto name = split_words(input.substr(0, equals));
        if (equals == std::string_view::npos || name.empty() || contains(input.substr(0, equals), '\n'))
            return std::nullopt;
        input.remove_prefix(equals + 1);
        skip(" ");
        auto value = take_value(input, ",\n");
        skip(" \r");
        if (!value || (!input.empty() && !contains(",\n", input[0]))) return std::nullopt;
        arguments.push_back({std::string(name.front().begin(), name.back().end()), std::move(*value)});
    }
    return arguments;
}

bool is_call(const Statement& line) {
    if (line.items.empty() || line.items[0].count) return false;
    const Item& first = line.items[0];
    if (first.name.empty()) return !spec::parse_integer(first.literal);
    return !first.domain.members.empty() && first.domain.members[0].op == spec::Op::text;
}

bool is_last_argument(const Statement& loop, std::span<const Statement> block) {
    const auto holds_values = [](const Statement& line) { return !line.items.empty(); };
    return loop.kind == Statement::Kind::repeat && loop.as_name && &loop != block.data() && is_call(*(&loop - 1)) &&
           std::ranges::any_of(loop.blocks[0], holds_values) && std::ranges::none_of(loop.blocks[0], is_call);
}

bool are_calls_of(const spec::Spec& spec, std::span<const std::string> names) {
    return std::ranges::count(names, arguments_name) > 0 && std::ranges::any_of(spec->body, is_call) &&
           std::ranges::count(declared_names(*spec), arguments_name) == 0;
}

std::vector<std::string> names_in(const spec::Spec& spec) {
    std::vector<std::string> names = declared_names(*spec);
    const std::vector<std::string> of_a_class{std::string(operations_name), std::string(arguments_name)};
    if (are_calls_of(spec, of_a_class)) names.insert(names.end(), of_a_class.begin(), of_a_class.end());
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
    const Values values(walk);
    if (are_calls_of(spec, names)) {
        std::vector<Argument> calls{{std::string(operations_name), {Kind::list}},
                                    {std::string(arguments_name), {Kind::list}}};
        values.add_calls(calls[0].value, calls[1].value, spec->body, 0);
        return calls;
    }
    if (std::ranges::equal(names, std::array{operations_name, arguments_name}) &&
        std::ranges::count(declared_names(*spec), arguments_name) == 0)
        throw Error(say("{} has no line that calls the class's constructor",
                        "{}에 클래스의 생성자를 호출하는 줄이 없습니다", visible(spec->origin)),
                    say(R"(start with its name and arguments, as in `"LRUCache" capacity:1..9`)",
                        R"(`"LRUCache" capacity:1..9`처럼 클래스 이름과 인자를 맨 앞에 적으세요)"));
    std::vector<Argument> arguments;
    for (const std::string& name : names) {
        const FieldId id = std::ranges::find(spec->fields, name, name_of) - spec->fields.begin();
        if (id < spec->fields.size())
            arguments.push_back({name, values.of(id).value_or(Value())});
        else if (std::ranges::count(list_names_in(spec->body), name) > 0)
            arguments.push_back({name, values.of_list(name, spec->body, 0).value_or(Value())});
    }
    return arguments;
}

} // namespace puri::functions
