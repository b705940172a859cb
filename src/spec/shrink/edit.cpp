#include "spec/shrink/edit.hpp"

#include "spec/compound.hpp"
#include "spec/domain.hpp"
#include "spec/read.hpp"

#include <numeric>

namespace puri::spec {
namespace {

/// A pass or entry of the edited tree; none for one that has to be made up.
using Old = std::optional<std::size_t>;

class Reshaper {
public:
    Reshaper(Walk& walk, const Edit& edit) : walk_(walk), edit_(edit) {}

    bool block(const Block& statements, Old pass) {
        return std::ranges::all_of(statements, [&](const Statement& statement) {
            if (statement.kind == Statement::Kind::repeat) return repeat(statement, pass);
            if (statement.kind == Statement::Kind::either) return either(statement, pass);
            return std::ranges::all_of(statement.items,
                                       [&](const Item& each) { return each.name.empty() || item(each, pass); });
        });
    }

private:
    std::vector<std::uint32_t> entries(FieldId list, Old pass) const {
        return pass ? edit_.entries(list, edit_.tree[list].spans[*pass]) : std::vector<std::uint32_t>();
    }

    Old single(FieldId id, Old pass) const {
        return pass && edit_.tree[id].spans[*pass].present ? Old(edit_.tree[id].spans[*pass].begin) : std::nullopt;
    }

    bool may_grow(std::int64_t from, std::int64_t to) {
        room_ -= std::clamp<std::int64_t>(to - from, 0, room_ + 1);
        return room_ >= 0;
    }

    template <class Add>
    bool fill(FieldId list, const std::vector<std::uint32_t>& old, std::int64_t count, const Add& add) {
        if (!may_grow(std::ssize(old), count)) return false;
        walk_.open(list);
        const std::int64_t taken = edit_.pads_with_copies && !old.empty() ? count : std::ssize(old);
        for (std::int64_t k = 0; k < count; ++k)
            if (!add(k < taken ? Old(old[k % old.size()]) : std::nullopt)) return false;
        return true;
    }

    bool repeat(const Statement& loop, Old outer) {
        const auto old = entries(loop.field, outer);
        const Bounds allowed = walk_.counts(loop.passes);
        if (allowed.empty()) return false;
        return fill(loop.field, old, allowed.nearest(old.size()), [&](Old pass) {
            walk_.begin_pass(loop.field);
            if (!block(loop.blocks[0], pass)) return false;
            walk_.end_pass(loop.field);
            return true;
        });
    }

    bool either(const Statement& statement, Old pass) {
        const Old entry = single(statement.field, pass);
        const std::int64_t branch = entry ? edit_.tree[statement.field].values[*entry] : 0;
        walk_.add(statement.field, branch);
        return block(statement.blocks[branch], pass);
    }

    bool item(const Item& item, Old pass) {
        if (!item.count) return value(item, single(item.field, pass));
        return fill(item.field, entries(item.field, pass), walk_.count(*item.count),
                    [&](Old entry) { return value(item, entry); });
    }

    bool value(const Item& item, Old entry) {
        const Column& column = edit_.tree[item.field];
        const Domain& domain = item.domain;
        std::string token;
        if (column.holds_text && entry) std::erase(token = column.text(*entry), Edit::gone_letter);
        if (column.holds_text && fits(walk_, domain, token)) return add(item, token);
        if (domain.is_compound()) return fitted_compound(item, token);
        if (domain.kind == Domain::Kind::text) return fitted_text(item, token);
        const Number wish =
            column.holds_text ? parse_decimal(token).value_or(Number{}) : Number{entry ? column.values[*entry] : 0};
        if (domain.kind == Domain::Kind::set) return nearest_member(item, wish);
        if (domain.kind == Domain::Kind::real) {
            const auto [low, high] = real_bounds(walk_, domain, domain.places);
            return low <= high &&
                   add(item,
                       to_text(trimmed({std::clamp(scaled_down(wish, domain.places), low, high), domain.places})));
        }
        const Bounds bounds = walk_.bounds(domain.range);
        if (!bounds.empty()) walk_.add(item.field, bounds.nearest(scaled_down(wish, 0)));
        return !bounds.empty();
    }

    bool add(const Item& item, const std::string& token) {
        if (walk_.tree()[item.field].holds_text)
            walk_.add(item.field, token);
        else
            walk_.add(item.field, *parse_integer(token));
        return true;
    }

    /// The first word; or the number nearest to the wish among those no further from zero, if there are any.
    bool nearest_member(const Item& item, Number wish) {
        const auto members = members_of(walk_, item.domain);
        const auto distance = [&](const std::string& member) {
            const auto magnitude = [](Wide value) { return value < 0 ? -value : value; };
            const Wide number = is_numeric(walk_.field(item.field).type) ? *parse_integer(member) : 0;
            return std::pair(magnitude(number) > magnitude(wish.units), magnitude(number - wish.units));
        };
        return !members.empty() && add(item, std::ranges::min(members, {}, distance));
    }

    /// A text that an edit has put out of shape is given up. One of another branch starts anew.
    bool fitted_compound(const Item& item, std::string_view old) {
        const auto parts = parts_of(item.domain, old);
        if (!parts && !old.empty() && walk_.field(item.field).items.size() == 1) return false;
        const auto text = refit(walk_, item.domain, old, parts.value_or(TextParts()), room_);
        return text && may_grow(std::ssize(old), std::ssize(*text)) && add(item, *text);
    }

    bool fitted_text(const Item& item, std::string_view old) {
        const Bounds lengths = lengths_of(walk_, item.domain);
        if (lengths.empty() || !may_grow(std::ssize(old), lengths.low)) return false;
        std::int64_t spare = lengths.nearest(old.size()) - lengths.low;
        std::string text;
        for (const Piece& piece : item.domain.pieces) {
            const Bounds own = walk_.counts(piece.length);
            const std::int64_t extra = std::min(spare, own.high - own.low);
            spare -= extra;
            for (std::int64_t k = 0; k < own.low + extra; ++k)
                text += text.size() < old.size() && piece.holds(old[text.size()]) ? old[text.size()] : piece.letters[0];
        }
        return add(item, text);
    }

    Walk& walk_;
    const Edit& edit_;
    std::int64_t room_ = 1000; ///< For entries and letters that are made up.
};

} // namespace

std::uint32_t& Edit::source(FieldId list, std::size_t entry) {
    auto& sources = sources_[list];
    if (sources.empty()) {
        sources.resize(tree[list].size);
        std::iota(sources.begin(), sources.end(), 0);
    }
    return sources[entry];
}

std::vector<std::uint32_t> Edit::entries(FieldId list, Span span) const {
    std::vector<std::uint32_t> kept;
    kept.reserve(span.size());
    for (std::uint32_t entry = span.begin; entry < span.end; ++entry)
        if (const auto source = sources_[list].empty() ? entry : sources_[list][entry]; source != gone)
            kept.push_back(source);
    return kept;
}

std::optional<std::string> reshape(Walk& walk, const Edit& edit) {
    walk.restart();
    if (!Reshaper(walk, edit).block(walk.syntax().body, 0)) return std::nullopt;
    return write(walk.syntax(), walk.tree());
}

std::optional<std::string> if_valid_and_new(Walk& walk, const Edit& edit, std::string_view old) {
    try {
        auto text = reshape(walk, edit);
        return text && *text != old && read(walk, *text, Layout::exact) ? text : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // A change may leave an index or a count without meaning.
    }
}

} // namespace puri::spec
