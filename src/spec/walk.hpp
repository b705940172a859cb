#pragma once

#include "spec/tree.hpp"

#include <functional>
#include <span>
#include <unordered_map>
#include <utility>

namespace puri::spec {

/// Both ends included. Empty when low > high.
struct Bounds {
    std::int64_t low = 0;
    std::int64_t high = 0;

    bool empty() const { return low > high; }
    bool holds(std::int64_t value) const { return low <= value && value <= high; }
    std::int64_t nearest(Wide value) const { return static_cast<std::int64_t>(std::clamp<Wide>(value, low, high)); }
    Wide width() const { return Wide{high} - low + 1; }
};

constexpr Bounds any_value{least_value, greatest_value};

/// The most passes and values that a walk takes, each pass counting once for every field in it.
constexpr std::size_t most_steps = 400'000'000;

/// A tree that grows in reading order, and the values of expressions at its growing end.
/// Reading, generating and reshaping are all walks: they differ in where the next value comes from.
class Walk {
public:
    explicit Walk(const Syntax& syntax);

    const Syntax& syntax() const { return syntax_; }
    const Tree& tree() const { return tree_; }
    const Field& field(FieldId id) const { return syntax_.fields[id]; }

    /// The field's entries in the current pass.
    Span span(FieldId id) const { return tree_[id].spans.back(); }

    /// Empties the tree and keeps its memory.
    void restart();

    /// Starts an array or a run of a repeat.
    void open(FieldId list);
    void expect_passes(FieldId loop, std::int64_t passes) const; ///< Throws an Error if they are too many.
    void begin_pass(FieldId loop);
    void end_pass(FieldId loop);
    void add(FieldId id, std::int64_t value);
    void add(FieldId id, std::string_view text);

    /// Takes back a pass that has not ended, or all that the current branch of an either has added.
    void undo_pass(FieldId loop);
    void undo_branch(const Statement& either);

    /// A column to change in place.
    Column& amend(FieldId id);

    // These throw an Error, placed in the spec, where an expression has no value.
    Number number(const Expr& expr);
    std::string_view text(const Expr& expr);
    bool holds(const Expr& condition);
    std::int64_t count(const Expr& expr); ///< A number that may not be negative.
    Bounds counts(const Range& range);
    Bounds bounds(const Range& range); ///< Of integers, cut to 64 bits.
    Bounds vertices(const Expr& graph);

    /// The entry that a name or an element of a list stands for.
    Cell cell(const Expr& expr);

    /// The entry at which the last `distinct`, `sorted`, `increasing` or `simple` found fault, if it can be named.
    std::optional<Cell> culprit;

private:
    /// A list within a field's nested lists, or one of its entries.
    struct Node {
        FieldId field;
        std::size_t level; ///< `index` is a pass of the field's loop number `level`; past the last loop, an entry.
        std::size_t index;
    };

    /// What is known about one expression.
    struct Memo {
        std::uint64_t time = 0;
        Number number;
        std::unordered_map<std::string, std::int64_t> tally;
        std::size_t entry = 0; ///< Of a list: the element that a list function has come to.
    };

    void touch(FieldId id) { changed_[id] = ++clock_; }
    void grow(FieldId id);
    void truncate(FieldId id, std::size_t size);

    bool is_list(Node node) const { return node.level < field(node.field).loops.size(); }
    Span children(Node list) const;
    std::optional<Node> child(Node list, std::size_t index) const;
    Node node(const Expr& expr);
    std::size_t position(const Expr& index, std::size_t size);
    Number this_pass(const Expr& running_sum);
    std::strong_ordering compare(const Expr& a, const Expr& b);

    // List functions, in lists.cpp.
    using Visit = std::function<void()>;
    bool is_fresh(const Expr& expr, const Expr& source);
    void for_each_element(std::span<const Expr> lists, const Visit& visit);
    void zip(std::span<const Expr* const> leaves, std::span<const Node> nodes, const Visit& visit);
    Number list_function(const Expr& expr);
    Number fold(const Expr& expr);
    Number tally(const Expr& expr);
    bool all_have(const Expr& property);
    bool in_order(const Expr& expr);
    bool rows_fit(const Expr& expr);

    const Syntax& syntax_;
    Tree tree_;
    std::vector<Memo> memos_;
    std::vector<std::uint64_t> changed_; ///< For each field, the clock when it last changed.
    std::uint64_t clock_ = 0;
    std::size_t steps_ = 0;
};

} // namespace puri::spec
