#include "format/learn/reader.hpp"
#include "format/learn/testlib.hpp"

#include <algorithm>
#include <utility>

namespace puri::learn {
namespace {

using Kind = Statement::Kind;

bool has_lines(const Block& block) {
    return std::ranges::any_of(block, [](const Part& part) {
        return part.kind == Part::Kind::line || std::ranges::any_of(part.blocks, has_lines);
    });
}

bool steps_by_one(const Expr& step) {
    return (step.is("+=") || step.is("-=")) && step.parts[0].kind == Expr::Kind::name && step.parts[1].text == "1";
}

} // namespace

void Reader::loop(const Statement& statement) {
    constexpr Number most_unrolled = 4;
    const Statement& body = statement.parts[2];
    const Expr& step = statement.parts[1].expr;
    run(statement.parts[0]);
    const std::optional<Value> count = passes_of(statement);
    if (count && count->is_true() && count->offset <= most_unrolled && reads(body)) {
        unroll(statement, count->offset);
        return;
    }
    const Value pass = new_pass(count.value_or(constant(usual_bound)));
    const Value start = steps_by_one(step) ? variable(step.parts[0].text) : Value();
    forget_what_changes(statement);
    if (count) {
        if (steps_by_one(step))
            variables_[step.parts[0].text] = combined(step.text.substr(0, 1), start, combined("-", pass, constant(1)));
        repeat(body, *count, pass);
    } else if (does(body, reads_value)) {
        if (open_) throw Lost();
        if (steps_by_one(step)) variables_[step.parts[0].text] = {.kind = Value::Kind::passes};
        open_ = {depth_ + 1, any_in({Kind::expression, statement.expr}, asks_for_the_end) ? "eof" : ""};
        repeat(body, {}, pass);
    } else {
        const Value before = std::exchange(path_, Value());
        repeat(body, {}, pass);
        path_ = before;
    }
}

void Reader::each(const Statement& statement) {
    const Value list = evaluate(statement.expr.parts[1]);
    const bool is_word = list.kind == Value::Kind::word && list.dimensions == 0;
    const Value count = is_word ? applied("len", list, 1, usual_bound) : Value();
    const Value pass = new_pass(constant(usual_bound));
    forget_what_changes(statement);
    variables_[statement.expr.parts[0].text] = indexed(list, combined("+", pass, constant(list.first_index - 1)));
    repeat(statement.parts[0], count, pass);
}

/// Of `for (i = a; i < b; ++i)` and its like, and of `while (n--)`.
std::optional<Value> Reader::passes_of(const Statement& loop) {
    const Expr& test = loop.expr;
    const Expr& step = loop.parts[1].expr;
    Value count;
    if (test.is("-=")) count = variable(test.parts[0].text);
    if (test.is(">") && test.parts[0].is("-=")) count = variable(test.parts[0].parts[0].text);
    const bool rises = step.is("+=") && (test.is("<") || test.is("<="));
    const bool falls = step.is("-=") && (test.is(">") || test.is(">="));
    if (steps_by_one(step) && (rises || falls)) {
        count = combined("-", evaluate(test.parts[rises ? 1 : 0]), evaluate(test.parts[rises ? 0 : 1]));
        if (test.text.ends_with('=')) count = combined("+", count, constant(1));
    }
    return count.is_number() && !count.rough && !count.summed_at ? std::optional(count) : std::nullopt;
}

/// A short loop often reads things of different kinds, such as the two ends of a segment.
void Reader::unroll(const Statement& loop, Number count) {
    const Value before = path_;
    for (int done = 0; done < count && !jump_; ++done) {
        run(loop.parts[2]);
        if (jump_ == Kind::skip) jump_.reset();
        path_ = before;
        run(loop.parts[1]);
    }
    if (jump_ == Kind::stop) jump_.reset();
}

void Reader::forget_what_changes(const Statement& body) {
    any_in(body, [&](const Expr& expr) {
        if (!expr.assigns() || expr.is(":=") || expr.parts[0].kind != Expr::Kind::name) return false;
        Value& held = variables_[expr.parts[0].text];
        if (expr.is("+=") && held.is_constant() && !held.rough)
            held = {.kind = Value::Kind::total, .offset = held.offset, .summed_at = depth_};
        else if (!expr.is("+=") || held.kind != Value::Kind::total)
            held.rough = true;
        return false;
    });
}

Value Reader::new_pass(const Value& count) {
    Value pass = named(draft_.new_name("j"), 1, count.most);
    pass.depth = depth_ + 1;
    return pass;
}

void Reader::repeat(const Statement& body, const Value& count, const Value& pass) {
    Lines around = std::exchange(draft_.lines, {});
    const Value path = path_;
    const bool around_ends_line = std::exchange(last_pass_ends_line_, false);
    const std::size_t collected_before = collected_.size();
    const auto first_item = static_cast<int>(draft_.format.items.size());
    ++depth_;
    run(body);
    --depth_;
    jump_.reset();
    path_ = path;

    Part loop{.kind = Part::Kind::repeat, .count = count, .pass = pass.text};
    if (open_ && open_->depth > depth_) loop.until = std::exchange(open_, std::nullopt)->until;
    add_repeat(std::exchange(draft_.lines, std::move(around)), std::move(loop));
    if (std::exchange(last_pass_ends_line_, around_ends_line) && !draft_.lines.line.empty()) draft_.lines.end_line();
    for (auto& [name, held] : variables_)
        if (held.newest >= first_item && !held.summed_at) held = {};
    for (auto& [name, list] : std::span(collected_).subspan(collected_before)) {
        ++list.dimensions;
        variables_[name] = list;
    }
    if (depth_ == 0) collected_.clear();
    for (const auto& [depth, text] : deferred_)
        if (depth == depth_) draft_.lines.add(draft_.format.require(text, true));
    std::erase_if(deferred_, [&](const auto& each) { return each.first == depth_; });
}

/// A loop is a repeat of lines, an array, or conditions that hold for all passes.
void Reader::add_repeat(Lines inside, Part repeat) {
    const bool counted = repeat.count.is_number();
    const bool whole_lines = has_lines(inside.block);
    if (!whole_lines && inside.line.empty()) {
        // Such conditions are met by mending, which fails on a long list. So a quicker way to say them goes first.
        for (const Part& part : inside.block)
            if (part.kind == Part::Kind::require) draft_.format.conditions[part.condition].stated = false;
        repeat.blocks = {inside.finished()};
        if (counted) draft_.lines.add(std::move(repeat));
        return;
    }
    if (!counted && repeat.until.empty()) throw Lost();
    if (!whole_lines && counted) {
        draft_.add_array(std::move(inside), repeat.count, repeat.pass);
        return;
    }
    repeat.blocks = {inside.finished()};
    if (!draft_.lines.line.empty()) draft_.lines.end_line();
    draft_.lines.add(std::move(repeat));
}

/// At `if (n == 0) break;`, finds the line that ends the loop, by going that way on a copy.
void Reader::close_open_loop(const Statement& branch) {
    if (any_in({Kind::expression, branch.expr}, asks_for_the_end)) {
        if (open_->until.empty()) open_->until = "eof";
    } else if (!open_->until.starts_with('"')) {
        Reader ending = *this;
        ending.open_.reset();
        ending.ensure(branch.expr);
        ending.run(branch.parts[0]);
        const Block lines = ending.draft_.lines.finished();
        const auto first = std::ranges::find(lines, Part::Kind::line, &Part::kind);
        if (first == lines.end()) throw Lost();
        std::string line;
        for (const int item : first->items) line += (line.empty() ? "" : " ") + ending.draft_.plainest(item);
        open_->until = literal_text(line);
        steps_ = ending.steps_;
        // The first value alone may end the input, where the spec asks for the whole line.
        if (const Value ends = evaluate(branch.expr); first->items.size() > 1 && !branch.expr.is("&&"))
            ensure(negated(ends));
    }
    run(branch.parts[1]);
}

} // namespace puri::learn
