#include "format/learn/reader.hpp"

#include "format/learn/testlib.hpp"

#include <algorithm>
#include <utility>

namespace puri::learn {
namespace {

using Kind = Statement::Kind;

bool reads_line_break(const Expr& expr) {
    return expr.calls("readEoln");
}

bool reads_space(const Expr& expr) {
    return expr.calls("readSpace");
}

/// All that `item` can be, if those are few. Otherwise the texts that `statements` compare anything with.
std::vector<Value> cases_of(const Item& item, std::span<const Statement> statements) {
    constexpr int few = 12;
    std::vector<Value> cases;
    if (!item.is_text()) {
        const auto& [low, high] = item.range;
        if (low.is_constant() && high.is_constant() && high.offset - low.offset < few)
            for (int step = 0; step <= high.offset - low.offset; ++step) cases.push_back(constant(low.offset + step));
        return cases;
    }
    std::set<std::string> words(item.choices.begin(), item.choices.end());
    if (item.is_one_letter() && item.pieces[0].letters.count() <= few)
        for (char c = '!'; c <= '~'; ++c)
            if (item.pieces[0].letters[c]) words.insert({c});
    const auto add_compared = [&](const Expr& expr) {
        const Expr::Kind compared = expr.is("==") ? expr.parts[1].kind : Expr::Kind::unknown;
        if (compared == Expr::Kind::text || (compared == Expr::Kind::letter && item.is_one_letter()))
            words.insert(expr.parts[1].text);
        return false;
    };
    if (words.empty())
        for (const Statement& statement : statements) any_in(statement, add_compared);
    std::ranges::transform(words, std::back_inserter(cases), literal);
    return cases;
}

} // namespace

std::optional<Format> format_read_by(std::string_view source) {
    Program program = parse(source);
    spell_out_read_char(program);
    try {
        return Reader(program).read();
    } catch (const Reader::Lost&) {
        return std::nullopt;
    }
}

Format Reader::read() {
    run(program_.globals);
    evaluate({Expr::Kind::call, "main"});
    draft_.format.body = draft_.lines.finished();
    if (draft_.format.items.empty()) throw Lost();
    return std::move(draft_.format);
}

void Reader::count_step() {
    constexpr std::size_t most_steps = 100'000;
    if (++steps_ > most_steps) throw Lost();
}

void Reader::run(const Statement& statement) {
    count_step();
    switch (statement.kind) {
    case Kind::expression: evaluate(statement.expr); return;
    case Kind::block: run_block(statement.parts); return;
    case Kind::branch: branch(statement); return;
    case Kind::loop: loop(statement); return;
    case Kind::each: each(statement); return;
    case Kind::leave: leave(statement.expr); break;
    default: break;
    }
    jump_ = statement.kind;
}

void Reader::run_block(std::span<const Statement> statements) {
    for (; !statements.empty() && !jump_ && !fork(statements); statements = statements.subspan(1)) run(statements[0]);
}

void Reader::leave(const Expr& result) {
    if (demanded_)
        ensure(result);
    else
        results_.push_back(evaluate(result));
}

/// Also by a function that it calls.
bool Reader::does(const Statement& statement, bool (*action)(const Expr&)) const {
    std::set<std::string> met;
    const std::function<bool(const Expr&)> test = [&](const Expr& expr) {
        if (action(expr)) return true;
        const auto own = expr.kind == Expr::Kind::call ? program_.functions.find(expr.text) : program_.functions.end();
        return own != program_.functions.end() && met.insert(expr.text).second && any_in(own->second.body, test);
    };
    return any_in(statement, test);
}

bool Reader::reads(const Statement& statement) const {
    return does(statement, reads_value) || does(statement, reads_gap);
}

void Reader::branch(const Statement& statement) {
    const Value condition = evaluate(statement.expr);
    const auto closes = [](const Statement& part) { return part.kind == Kind::stop || part.kind == Kind::leave; };
    const Statement& then = statement.parts[0];
    if (condition.is_true() || condition.is_false())
        run(statement.parts[condition.is_true() ? 0 : 1]);
    else if (open_ && open_->depth == depth_ && (closes(then) || std::ranges::any_of(then.parts, closes)) && !demanded_)
        close_open_loop(statement);
    else if (reads(then) || reads(statement.parts[1]))
        branch_on_reading(statement, condition);
    else
        run_both_ways(statement, condition);
}

/// The spec cannot follow such a choice, so it goes the way that reads values.
void Reader::branch_on_reading(const Statement& statement, const Value& condition) {
    const bool first = does(statement.parts[0], reads_value);
    const bool second = does(statement.parts[1], reads_value);
    if (first && second) ensure(condition);
    if (first || second) {
        run(statement.parts[first ? 0 : 1]);
    } else if (does(statement, reads_line_break)) {
        if (depth_ > 0 && (does(statement, reads_space) || condition.depth == depth_) && !draft_.lines.line.empty())
            last_pass_ends_line_ = true;
        else if (!draft_.lines.line.empty())
            draft_.lines.end_line();
    }
}

void Reader::run_both_ways(const Statement& statement, const Value& condition) {
    const Value before = path_;
    const bool was_refused = refused_;
    Value after = before;
    for (const bool taken : {true, false}) {
        const Statement& way = statement.parts[taken ? 0 : 1];
        path_ = combined("&&", before, taken ? condition : negated(condition));
        const std::string outer = std::exchange(counted_, taken ? condition.counted : "");
        refused_ = false;
        run(way);
        counted_ = outer;
        // What follows is reached only the other way.
        if (may_jump(way) && !refused_)
            after = jump_ ? combined("&&", after, taken ? negated(condition) : condition) : Value();
        jump_.reset();
    }
    path_ = after;
    refused_ = was_refused;
}

/// Where the first statement chooses what to read by the kind of a query, runs them all once for each kind.
bool Reader::fork(std::span<const Statement> statements) {
    const Statement& first = statements[0];
    const auto is_equality = [](const Expr& expr) { return expr.is("==") || expr.is("!="); };
    const Statement question{Kind::expression, first.expr};
    if (first.kind != Kind::branch || !does(first, reads_value) || reads(question) || !any_in(question, is_equality))
        return false;
    if (open_ && open_->until.empty() && may_jump(first.parts[0])) return false;
    const int item = evaluate(first.expr).newest;
    if (item < 0 || !draft_.lines.holds(item) || draft_.format.items[item].count) return false;
    const std::vector<Value> cases = cases_of(draft_.format.items[item], statements);
    if (cases.empty()) return false;

    Lines start = draft_.lines; // The either begins with the line of the item.
    Block before;
    for (; !start.block.empty() && std::ranges::count(start.block[0].items, item) == 0;
         start.block.erase(start.block.begin()))
        before.push_back(start.block[0]);
    const auto variables = variables_;
    const Value path = path_;
    const int first_own_item = draft_.first_own_item;
    Part either{.kind = Part::Kind::either};
    for (const Value& value : cases) {
        draft_.lines = start;
        assume(item, value);
        refused_ = false;
        run(first);
        run_block(statements.subspan(1));
        if (!refused_) either.blocks.push_back(draft_.lines.finished());
        variables_ = variables;
        path_ = path;
        jump_.reset();
    }
    if (either.blocks.empty()) throw Lost();
    if (either.blocks.size() == 1)
        before.insert(before.end(), either.blocks[0].begin(), either.blocks[0].end());
    else
        before.push_back(std::move(either));
    draft_.lines = {std::move(before)};
    draft_.first_own_item = first_own_item;
    refused_ = false;
    return true;
}

/// Puts `value` in the place of `item`, in the draft's lines and in every variable.
void Reader::assume(int item, const Value& value) {
    const bool is_text = value.kind == Value::Kind::literal;
    const auto fixed = static_cast<int>(draft_.format.items.size());
    draft_.format.items.push_back({.fixed = is_text ? literal_text(value.text) : value.said()});
    draft_.first_own_item = fixed;
    std::ranges::replace(draft_.lines.line, item, fixed);
    for (Part& part : draft_.lines.block) std::ranges::replace(part.items, item, fixed);
    for (auto& [name, held] : variables_) {
        if (held.newest == item && held.kind == Value::Kind::letter) held = indexed(value, constant(0));
        if (held.item == item && !held.is_length) held = value;
    }
}

} // namespace puri::learn
