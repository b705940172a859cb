#pragma once

#include "format/learn/draft.hpp"
#include "format/learn/syntax.hpp"

#include <span>

namespace puri::learn {

/// The format that a testlib validator reads, as far as its source shows it. Nothing if it cannot be followed.
std::optional<Format> format_read_by(std::string_view source);

/// Runs a validator with names in place of the input's values, and each loop once. Every reading call adds an item to
/// the draft, and every check narrows an item or adds a condition. What it does not understand, it passes over.
class Reader {
public:
    /// Thrown where the shape of the input is lost.
    struct Lost {};

    explicit Reader(const Program& program) : program_(program) {}

    Format read();

private:
    /// The repeat whose end is not counted, while its body is run.
    struct OpenLoop {
        std::size_t depth;
        std::string until;
    };

    // reader.cpp
    void count_step();
    void run(const Statement& statement);
    void run_block(std::span<const Statement> statements);
    void leave(const Expr& result);
    void branch(const Statement& statement);
    void branch_on_reading(const Statement& statement, const Value& condition);
    void run_both_ways(const Statement& statement, const Value& condition);
    bool fork(std::span<const Statement> statements);
    void assume(int item, const Value& value);
    bool does(const Statement& statement, bool (*action)(const Expr&)) const;
    bool reads(const Statement& statement) const;

    // reader_loops.cpp
    void loop(const Statement& statement);
    void each(const Statement& statement);
    std::optional<Value> passes_of(const Statement& loop);
    void unroll(const Statement& loop, Number count);
    void forget_what_changes(const Statement& body);
    Value new_pass(const Value& count);
    void repeat(const Statement& body, const Value& count, const Value& pass);
    void add_repeat(Lines inside, Part repeat);
    void close_open_loop(const Statement& branch);

    // reader_expressions.cpp
    Value evaluate(const Expr& expr);
    Value variable(const std::string& name) const;
    Value operate(const Expr& expr);
    Value assign(const Expr& expr);
    Value increased(const Value& old, const Value& step) const;
    std::string key_of(const Expr& place);
    void collect(const Expr& list, Value element);
    Value call(const Expr& expr);
    Value call_own(const Function& function, const Expr& expr, bool demanded);
    Value read_item(const Expr& expr, std::span<const Value> arguments);

    // reader_checks.cpp
    void ensure(const Expr& condition);
    bool ensure_one_of(const Expr& condition);
    void ensure_comparison(const Expr& comparison);
    void ensure(const Value& condition);

    const Program& program_;
    Draft draft_;
    std::map<std::string, Value> variables_; ///< Also elements, as "a[j-1]".
    std::size_t steps_ = 0;

    Value path_ = constant(1);            ///< The condition under which this statement runs.
    std::string counted_;                 ///< That of the innermost `if`.
    std::optional<Statement::Kind> jump_; ///< The one that is under way.
    bool refused_ = false;                ///< A check has failed that holds on no input.

    std::size_t depth_ = 0; ///< Of loops.
    std::optional<OpenLoop> open_;
    bool last_pass_ends_line_ = false;
    std::vector<std::pair<std::string, Value>> collected_;      ///< Elements that the loops have put in lists.
    std::vector<std::pair<std::size_t, std::string>> deferred_; ///< Conditions on sums, each for its depth.

    std::vector<const Function*> calls_;
    std::vector<Value> results_; ///< Of each `return` of the innermost call.
    bool demanded_ = false;      ///< A check needs that call to return true.
};

} // namespace puri::learn
