#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puri::run {

/// The largest source that is parsed, and its deepest nesting.
constexpr std::size_t most_outlined_bytes = 256 << 10;
constexpr std::size_t most_outline_depth = 400;

/// A part of a source, in terms that all languages share.
struct Node {
    enum class Kind {
        program,
        function,
        block,       ///< In braces.
        branch,      ///< A whole `if`.
        loop,        ///< A whole loop, with its body.
        statement,   ///< A statement that holds no other, and declares nothing.
        declaration, ///< Of variables, or of a class.
        condition,   ///< Around the test of a branch or a loop.
        value,       ///< Around the first value of a local number.
        variable,    ///< From a name that is declared to the end of its sizes and its value.
        type,        ///< One word.
        name,        ///< Of a variable that is used.
        callee,      ///< The name of a function. The arguments of its call follow it.
        number,
        text,
        truth,
        operation,  ///< Its operators stand between its children.
        assignment, ///< Likewise.
        unary,
        call,
        index, ///< A list, and the index into it.
        copy,  ///< A container, where the whole of it is copied.
        expression,
    };

    Kind kind = Kind::program;
    std::size_t begin = 0; ///< In bytes.
    std::size_t end = 0;
    /// One of "int", "long", "real", "letter", "truth", "array ...", "list ..." or any other type's name.
    /// Empty if that is not known. The function at which a program starts has "main".
    /// A statement has "first" if the compiler relies on it to give a variable its first value.
    std::string type;
    std::vector<Node> children;

    bool is_integer() const { return type == "int" || type == "long"; }
    bool may_be_number() const { return type.empty() || is_integer() || type == "real" || type == "letter"; }

    bool is_statement() const {
        return kind == Kind::statement || kind == Kind::declaration || kind == Kind::branch || kind == Kind::loop;
    }

    /// Whether it, or any part of it, is of this kind.
    bool has(Kind wanted) const;
};

/// The bytes from `begin` to `end` of a source, and what takes their place. Where the language has braces, one that
/// replaces nothing is a new statement, right before or after another in a block.
struct Edit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;

    auto operator<=>(const Edit&) const = default;
};

/// Edits that are made together, in the order of their places. They do not overlap.
using Change = std::vector<Edit>;

/// A source with its syntax tree.
class Outline {
public:
    /// `rows` are what a language's parser has printed: "DEPTH KIND BEGIN END TYPE" for each node, parents first.
    /// A node that does not lie within its parent is left out. Throws an Error if they are nested too deeply.
    Outline(std::string source, std::string_view rows);

    const std::string& text() const { return text_; }
    const Node& root() const { return root_; }

    std::string_view text(std::size_t begin, std::size_t end) const;
    std::string_view text(const Node& node) const { return text(node.begin, node.end); }

    /// What stands between two operands, without their brackets.
    std::string_view sign_between(const Node& left, const Node& right) const;

    std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }

    /// From 1.
    std::size_t line_at(std::size_t offset) const;

    /// Without its line break. Empty past the end.
    std::string_view line(std::size_t number) const;

    /// The nodes of this kind that begin on a line.
    std::vector<const Node*> on_line(std::size_t number, Node::Kind kind) const;

    /// The text of `node`, after edits that all lie within it.
    std::string edited(const Node& node, std::span<const Edit> edits) const;

private:
    std::string text_;
    std::vector<std::size_t> line_starts_{0};
    Node root_;
};

} // namespace puri::run
