#pragma once

#include "statement/rules/shape.hpp"

namespace puri::statement {

/// A place in a spec that is being written.
struct Scope {
    std::set<std::size_t> variables; ///< Those that are read before it.
    std::vector<std::size_t> axes;   ///< The repeats around it. In an array's own range, also that array.
    std::optional<std::size_t> array;
    std::map<std::size_t, std::string> passes; ///< The names of the repeats' passes, where a formula has needed them.
    spec::ItemNames names;
};

/// `2e5` for 200000.
std::string number_text(Number value);

/// Writes the formulas of one condition in the spec language. A letter means the same position in all of them.
class ExpressionWriter {
public:
    /// With `may_loop`, an index for every position of a finished list gets a repeat of its own.
    ExpressionWriter(const Shape& shape, Scope& scope, bool may_loop = false)
        : shape_(shape), scope_(scope), may_loop_(may_loop) {}

    /// Nothing if it cannot be said in this scope.
    std::optional<std::string> text_of(const Formula& formula);

    /// What to write after `repeat`, for each loop that the texts need, from the outermost.
    std::vector<std::string> loops() const;

private:
    struct Loop {
        std::string letter;
        std::string count;
        std::string name;
        Number most_ahead = 0;
    };

    std::string written(const Formula& formula, int outer_rank = 0);
    std::string of_variable(const Formula& formula);
    std::string of_operation(const Formula& formula, int outer_rank);
    std::string of_position(const Formula& letter);
    bool is_open(const Formula& letter);
    Loop& loop_for(const Formula& letter);

    const Shape& shape_;
    Scope& scope_;
    bool may_loop_;
    std::map<std::string, std::size_t> open_axis_of_;
    std::vector<Loop> loops_;
    std::size_t most_indexes_ = 0;
};

} // namespace puri::statement
