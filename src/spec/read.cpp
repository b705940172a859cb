#include "spec/read.hpp"

#include "spec/cursor.hpp"
#include "spec/domain.hpp"
#include "spec/fault.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

namespace puri::spec {
namespace {

using Until = Statement::Until;

/// One attempt at an input, in one layout. Each step returns whether the input fits so far.
class Reader {
public:
    /// A quiet reader spends nothing on words: most branches of an either fail, and that is no news.
    Reader(Walk& walk, std::string_view input, Layout layout, bool quiet)
        : walk_(walk), input_(input), cursor_(input, layout), quiet_(quiet) {}

    bool whole_input() {
        walk_.restart();
        if (!visit_block(*this, walk_.syntax().body)) return false;
        if (!cursor_.at_end()) return fail(cursor_.next_filled(), [] { return extra_line(); });
        if (cursor_.exact() && !input_.empty() && !input_.ends_with('\n'))
            return fail(input_.size(),
                        [] { return say("the last line has no line break", "마지막 줄 끝에 줄 바꿈이 없습니다"); });
        return true;
    }

    struct Fault {
        std::size_t offset = 0;
        Message cause;
        std::optional<Cell> culprit; ///< The value that a condition on a list failed at.
    } fault;

    /// To learn where a value stands and what it is called, the input is read again with it wanted.
    std::optional<Cell> wanted;
    std::size_t wanted_offset = 0;
    std::string wanted_label;

private:
    friend bool spec::visit_block<>(Reader&, const Block&);

    template <class Cause>
    bool fail(std::size_t offset, const Cause& cause) {
        if (!quiet_) fault = {offset, cause()};
        return false;
    }

    bool fail_at_end(const Item& item) {
        return fail(input_.find_last_not_of("\r\n") + 1, [&] { return input_ends_before(label(walk_, item)); });
    }

    bool item(const Item& item) {
        if (item.form == Item::Form::plain) return item.count ? array(item) : single(item);
        return item.form == Item::Form::tree_depths || binary_tree(item);
    }

    bool line(const Statement& statement) {
        for (const Item& item : statement.items)
            if (!this->item(item)) return false;
        if (!cursor_.loaded()) {
            if (cursor_.exact() && (cursor_.exhausted() || !cursor_.at_blank()))
                return fail(cursor_.offset(), [] { return say("expected an empty line", "빈 줄이 있어야 합니다"); });
            if (cursor_.at_blank()) cursor_.skip_line();
            return true;
        }
        if (cursor_.has_word()) {
            const std::string_view extra = cursor_.take_word();
            return fail(cursor_.offset_of(extra), [&] { return extra_word(walk_, statement, extra); });
        }
        cursor_.unload();
        return true;
    }

    /// The next word for `item`, or the rest of the line if it may hold spaces.
    bool take(const Item& item, std::string_view& token) {
        const bool wraps = item.count && !cursor_.exact();
        if ((!cursor_.loaded() || (wraps && !cursor_.has_word())) && !cursor_.load()) return fail_at_end(item);
        const bool found = cursor_.has_word();
        if (found) token = item.spaced ? cursor_.take_rest() : cursor_.take_word();
        if (!found || (item.spaced && token.empty()))
            return fail(cursor_.offset(), [&] { return line_ends_before(label(walk_, item)); });
        last_offset_ = cursor_.offset_of(token);
        if (token.empty()) return fail(last_offset_, [&] { return stray_space_before(label(walk_, item)); });
        if (wanted && wanted->field == item.field && wanted->entry == walk_.tree()[item.field].size) {
            wanted_offset = last_offset_;
            wanted_label = label(walk_, item);
        }
        return true;
    }

    bool accept_integer(const Item& item, std::string_view token, Bounds bounds) {
        const auto value = parse_integer(token);
        if (!value || !bounds.holds(*value)) return false;
        walk_.add(item.field, *value);
        return true;
    }

    bool accept(const Item& item, std::string_view token) {
        if (item.name.empty()) return token == item.literal;
        if (item.domain.kind == Domain::Kind::integer)
            return accept_integer(item, token, walk_.bounds(item.domain.range));
        if (!fits(walk_, item.domain, token)) return false;
        if (walk_.tree()[item.field].holds_text)
            walk_.add(item.field, token);
        else
            walk_.add(item.field, *parse_integer(token));
        return true;
    }

    bool reject(const Item& item, std::string_view token) {
        return fail(cursor_.offset_of(token), [&] { return wrong_value(walk_, item, token); });
    }

    bool array(const Item& item) {
        const std::int64_t count = walk_.count(*item.count);
        walk_.open(item.field);
        // Most of any large input is an array of integers between fixed bounds.
        const bool plain = count > 0 && item.domain.kind == Domain::Kind::integer && !item.positional;
        const Bounds bounds = plain ? walk_.bounds(item.domain.range) : Bounds{};
        for (std::int64_t k = 0; k < count; ++k) {
            std::string_view token;
            if (!take(item, token)) return false;
            if (!(plain ? accept_integer(item, token, bounds) : accept(item, token))) return reject(item, token);
        }
        return true;
    }

    /// Reads the depths too.
    bool binary_tree(const Item& item) {
        std::string_view first;
        if (!take(item, first)) return false;
        std::string text(first);
        while (!cursor_.exact() && !text.ends_with(']') && cursor_.has_word() && text.ends_with(','))
            text += cursor_.take_word();
        const auto order = parse_level_order(text);
        const auto tree = order ? from_level_order(*order) : std::nullopt;
        if (!tree || (cursor_.exact() && !order->empty() && !order->back()))
            return fail(last_offset_, [&] { return not_a_tree(walk_, item, text); });
        if (std::ssize(tree->values) != walk_.count(*item.count))
            return fail(last_offset_, [&] { return wrong_node_count(walk_, item, tree->values.size()); });
        walk_.open(item.field);
        walk_.open(item.field + 1);
        for (std::size_t node = 0; node < tree->values.size(); ++node) {
            const std::int64_t value = tree->values[node];
            if (!walk_.bounds(item.domain.range).holds(value))
                return fail(last_offset_, [&] { return wrong_node(walk_, item, value); });
            if (wanted == Cell{item.field, walk_.tree()[item.field].size}) {
                wanted_offset = last_offset_;
                wanted_label = std::to_string(value);
            }
            walk_.add(item.field, value);
            walk_.add(item.field + 1, tree->depths[node]);
        }
        return true;
    }

    bool is_absent_text(const Item& item) {
        if (item.domain.kind != Domain::Kind::text) return false;
        const Bounds lengths = lengths_of(walk_, item.domain);
        return lengths.low == 0 && (lengths.high == 0 || (cursor_.loaded() ? !cursor_.has_word() : cursor_.at_blank()));
    }

    bool single(const Item& item) {
        if (item.ends_line && is_absent_text(item)) return accept(item, "");
        std::string_view token;
        if (!take(item, token)) return false;
        if (accept(item, token)) return true;
        if (item.spaced && !cursor_.exact()) {
            const auto words = split_words(token);
            if (!words.empty() && (accept(item, {words.front().begin(), words.back().end()}) ||
                                   accept(item, fmt::format("{}", fmt::join(words, " ")))))
                return true;
        }
        return reject(item, token);
    }

    bool require(const Statement& statement) {
        walk_.culprit.reset();
        if (walk_.holds(statement.condition)) return true;
        if (quiet_) return false;
        const auto parts = conjuncts(statement.condition);
        const Expr& broken = **std::ranges::find_if_not(parts, [&](const Expr* part) { return walk_.holds(*part); });
        fault = {last_offset_, broken_condition(walk_, broken),
                 broken.op >= Op::distinct ? walk_.culprit : std::nullopt};
        return false;
    }

    bool first_branch_that_fits(const Statement& either, std::vector<Fault>& faults) {
        const Cursor start = cursor_;
        for (std::int64_t branch = 0; branch < std::ssize(either.blocks); ++branch) {
            walk_.add(either.field, branch);
            if (visit_block(*this, either.blocks[branch])) return true;
            if (!quiet_) faults.push_back(fault);
            walk_.undo_branch(either);
            cursor_ = start;
        }
        return false;
    }

    bool either(const Statement& statement) {
        std::vector<Fault> faults;
        const bool was_quiet = std::exchange(quiet_, true);
        const bool fit = first_branch_that_fits(statement, faults);
        quiet_ = was_quiet;
        if (fit || quiet_) return fit;
        // The branches that came furthest are the ones that the line was meant to be.
        first_branch_that_fits(statement, faults);
        const Fault furthest = std::ranges::max(faults, {}, &Fault::offset);
        fault = furthest;
        for (const Fault& other : faults)
            if (other.offset == fault.offset && other.cause != furthest.cause)
                fault.cause += say("; or {}", "; 또는 {}", other.cause);
        return false;
    }

    /// Whether a repeat stops here, its closing line then being taken; nothing if the input is at fault.
    std::optional<bool> stops(const Statement& loop) {
        if (loop.until == Until::eof) return cursor_.at_end();
        if (loop.until == Until::blank) {
            if (!cursor_.at_blank()) return false;
            const std::size_t blank = cursor_.offset();
            cursor_.skip_line();
            if (!cursor_.exact() || !cursor_.exhausted() || blank == input_.size()) return true;
            fail(blank, [] { return say("the input ends with an empty line", "입력이 빈 줄로 끝납니다"); });
            return std::nullopt;
        }
        if (cursor_.at_end()) {
            fail(input_.find_last_not_of("\r\n") + 1, [&] { return no_closing_line(loop); });
            return std::nullopt;
        }
        const std::string_view next = cursor_.peek_line();
        if (cursor_.exact() ? next != loop.closing_line : split_words(next) != split_words(loop.closing_line))
            return false;
        cursor_.skip_blanks();
        cursor_.skip_line();
        return true;
    }

    bool pass(const Statement& loop) {
        walk_.begin_pass(loop.field);
        if (!visit_block(*this, loop.blocks[0])) return false;
        walk_.end_pass(loop.field);
        return true;
    }

    bool repeat(const Statement& loop) {
        const Bounds allowed = walk_.counts(loop.passes);
        walk_.open(loop.field);
        if (loop.until == Until::count) {
            for (std::int64_t done = 0; done < allowed.high; ++done) {
                const std::size_t start = cursor_.offset();
                if (!pass(loop)) return false;
                if (cursor_.offset() == start) walk_.expect_passes(loop.field, allowed.high - done);
            }
            return true;
        }
        if (loop.until == Until::blank && allowed.low > 0) cursor_.skip_blanks();
        for (std::int64_t done = 0;; ++done) {
            const std::size_t start = cursor_.offset();
            const auto stop = stops(loop);
            if (!stop) return false;
            if (*stop) return done >= allowed.low || fail(start, [&] { return too_few_passes(walk_, loop, done); });
            if (done == allowed.high) return fail(cursor_.next_filled(), [&] { return too_many_passes(walk_, loop); });
            if (!pass(loop)) return false;
            if (cursor_.offset() == start) return fail(start, [] { return extra_line(); });
        }
    }

    Walk& walk_;
    std::string_view input_;
    Cursor cursor_;
    bool quiet_;
    std::size_t last_offset_ = 0; ///< Of the value read last.
};

} // namespace

bool read(Walk& walk, std::string_view input, Layout layout) {
    return Reader(walk, input, Layout::exact, true).whole_input() ||
           (layout == Layout::forgiving && Reader(walk, input, layout, true).whole_input());
}

std::optional<Error> validate(const Spec& spec, std::string_view input, Layout layout, const std::string& origin) {
    Walk walk(*spec);
    if (layout == Layout::forgiving && read(walk, input, Layout::exact)) return std::nullopt;
    Reader reader(walk, input, layout, false);
    if (reader.whole_input()) return std::nullopt;
    auto [offset, cause, culprit] = reader.fault;
    if (culprit) {
        Reader again(walk, input, layout, true);
        again.wanted = culprit;
        again.whole_input();
        offset = again.wanted_offset;
        cause += say(", first at {}", ". 처음 어긋나는 값: {}", again.wanted_label);
    }
    return Error(place_at(origin, input, offset), cause, input_advice(input, offset));
}

std::optional<std::string> tidy(const Spec& spec, std::string_view input) {
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return std::nullopt;
    return write(*spec, walk.tree());
}

} // namespace puri::spec
