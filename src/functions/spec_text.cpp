#include "functions/spec_text.hpp"

#include "functions/arguments.hpp"
#include "spec/syntax.hpp"

#include <algorithm>
#include <map>

namespace puri::functions {
namespace {

using spec::Statement;

/// The values of the names, as far as they belong to the current pass.
using Known = std::map<std::string, const Value*>;

bool is_name(const spec::Expr& expr, const std::string& name) {
    return expr.op == spec::Op::name && expr.text == name;
}

/// Writes arguments by the spec. A count that is no argument itself is measured from what it counts.
class Writer {
public:
    explicit Writer(const spec::Syntax& syntax) : syntax_(syntax) {}

    bool block(const spec::Block& statements, const Known& known) {
        return std::ranges::all_of(statements, [&](const Statement& statement) {
            if (statement.kind == Statement::Kind::line) return line(statement, statements, known);
            if (statement.kind != Statement::Kind::repeat) return statement.kind == Statement::Kind::require;
            for (std::size_t pass = 0; pass < passes_of(statement, known); ++pass)
                if (!block(statement.blocks[0], in_pass(statement, known, pass))) return false;
            return true;
        });
    }

    std::string text;

private:
    bool line(const Statement& statement, const spec::Block& around, const Known& known) {
        std::vector<std::string> words;
        for (const spec::Item& item : statement.items) {
            if (item.name.empty())
                words.push_back(item.literal);
            else if (const auto value = known.find(item.name); value != known.end() && item.count)
                std::ranges::transform(value->second->items, std::back_inserter(words), &Value::text);
            else if (value != known.end())
                words.push_back(value->second->text);
            else if (const auto count = counted_by(item.name, around, known))
                words.push_back(std::to_string(*count));
            else
                return false;
        }
        for (const std::string& word : words) text.append(&word == words.data() ? "" : " ").append(word);
        text += '\n';
        return true;
    }

    /// The list of a loop's rows, or else of the first name inside it.
    const Value* list_of(const Statement& loop, const Known& known) const {
        if (loop.pass_name && known.contains(loop.pass_name->text)) return known.at(loop.pass_name->text);
        for (spec::FieldId id = loop.field + 1; id < loop.end_field; ++id)
            if (known.contains(syntax_.fields[id].name)) return known.at(syntax_.fields[id].name);
        return nullptr;
    }

    std::size_t passes_of(const Statement& loop, const Known& known) const {
        const Value* list = list_of(loop, known);
        return list != nullptr ? list->items.size() : 0;
    }

    Known in_pass(const Statement& loop, const Known& known, std::size_t pass) const {
        const bool has_rows = loop.pass_name && known.contains(loop.pass_name->text);
        const Value& row = list_of(loop, known)->items[pass];
        Known inner;
        std::size_t place = 0;
        for (spec::FieldId id = loop.field + 1; id < loop.end_field; ++id) {
            const spec::Field& field = syntax_.fields[id];
            if (has_rows && field.role == spec::Field::Role::array)
                inner[field.name] = &row;
            else if (has_rows && place < row.items.size())
                inner[field.name] = &row.items[place++];
            else if (known.contains(field.name) && pass < known.at(field.name)->items.size())
                inner[field.name] = &known.at(field.name)->items[pass];
        }
        return inner;
    }

    std::optional<std::size_t> counted_by(const std::string& name, const spec::Block& statements,
                                          const Known& known) const {
        for (const Statement& statement : statements) {
            for (const spec::Item& item : statement.items) {
                if (!known.contains(item.name)) continue;
                if (item.count && is_name(*item.count, name)) return known.at(item.name)->items.size();
                const auto& pieces = item.domain.pieces;
                if (!item.count && pieces.size() == 1 && pieces[0].length.single && is_name(pieces[0].length.low, name))
                    return known.at(item.name)->text.size();
            }
            if (statement.kind != Statement::Kind::repeat || list_of(statement, known) == nullptr) continue;
            if (is_name(statement.passes.low, name)) return passes_of(statement, known);
            if (passes_of(statement, known) == 0) continue;
            if (const auto count = counted_by(name, statement.blocks[0], in_pass(statement, known, 0))) return count;
        }
        return std::nullopt;
    }

    const spec::Syntax& syntax_;
};

/// Throws an Error if the spec rejects it.
std::optional<std::string> text_for(const spec::Spec& spec, std::vector<Argument> arguments) {
    std::vector<std::string> names;
    Known known;
    for (auto& [name, value] : arguments) {
        const auto own = name_like(name, names_in(spec));
        if (!own) return std::nullopt;
        name = *own;
        names.push_back(name);
        known[name] = &value;
    }
    Writer writer(*spec);
    if (!writer.block(spec->body, known)) return std::nullopt;
    if (auto fault = spec::validate(spec, writer.text)) throw Error(fault->cause);
    const bool is_same = as_lines(*from_spec(spec, writer.text, names)) == as_lines(arguments);
    return is_same ? spec::tidy(spec, writer.text) : std::nullopt;
}

} // namespace

std::string as_spec_text(const spec::Spec& spec, const std::string& input) {
    const auto arguments = spec ? from_lines(input) : std::nullopt;
    return arguments ? text_for(spec, *arguments).value_or(input) : input;
}

} // namespace puri::functions
