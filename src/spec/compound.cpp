#include "spec/compound.hpp"

#include <charconv>
#include <unordered_set>

namespace puri::spec {
namespace {

using BoundsOf = std::function<Bounds(const Piece&)>;

constexpr std::size_t longest_number = 20;

/// Follows every way of cutting a text at once, and keeps one for each position, so that it never backtracks.
class Cutter {
public:
    struct TooManyWays {};

    Cutter(std::string_view text, BoundsOf bounds) : text_(text), bounds_(std::move(bounds)) {}

    std::optional<TextParts> cut(const std::vector<Piece>& pieces) {
        for_each_piece(pieces, [&](const Piece&) { most_work_ += 8 * text_.size(); });
        steps_.emplace_back();
        const Ways ways = follow(pieces, {0});
        if (ways.empty() || position(ways.back()) != text_.size()) return std::nullopt;
        TextParts parts;
        std::vector<std::size_t> pass_ends;
        for (std::size_t at = ways.back(); at != 0; at = steps_[at].previous) {
            const Step& step = steps_[at];
            if (step.piece == nullptr) {
                pass_ends.push_back(step.end);
                continue;
            }
            parts.push_back({step.piece, position(step.previous), step.end, step.option});
            if (step.piece->kind != Piece::Kind::group) continue;
            parts.back().end = pass_ends.back();
            pass_ends.pop_back();
        }
        std::ranges::reverse(parts);
        return parts;
    }

private:
    /// A run of letters or a number; the start of a pass; or, with no piece, the end of one.
    struct Step {
        std::size_t previous = 0;
        std::size_t end = 0;
        const Piece* piece = nullptr;
        std::size_t option = 0;
    };

    /// The last steps of some ways, in the order of their positions.
    using Ways = std::vector<std::size_t>;

    std::size_t position(std::size_t way) const { return steps_[way].end; }

    void spend() {
        if (++work_ > most_work_) throw TooManyWays{};
    }

    std::size_t add(const Step& step) {
        spend();
        steps_.push_back(step);
        return steps_.size() - 1;
    }

    void put_in_order(Ways& ways) const {
        const auto position_of = [&](std::size_t way) { return position(way); };
        std::ranges::sort(ways, {}, [&](std::size_t way) { return std::pair(position(way), way); });
        ways.erase(std::ranges::unique(ways, {}, position_of).begin(), ways.end());
    }

    Ways follow(const std::vector<Piece>& pieces, Ways ways) {
        for (const Piece& piece : pieces) {
            if (ways.empty()) break;
            const Bounds bounds = bounds_(piece);
            if (bounds.empty()) return {};
            ways = piece.kind == Piece::Kind::letters  ? after_letters(piece, bounds, ways)
                   : piece.kind == Piece::Kind::number ? after_number(piece, bounds, ways)
                                                       : after_group(piece, bounds, std::move(ways));
        }
        return ways;
    }

    Ways after_letters(const Piece& piece, Bounds length, const Ways& ways) {
        Ways next;
        std::size_t run_end = 0;
        for (const std::size_t way : ways) {
            const std::size_t begin = position(way);
            const std::size_t limit = begin + std::min<std::size_t>(length.high, text_.size() - begin);
            for (run_end = std::max(run_end, begin); run_end < limit && piece.holds(text_[run_end]); ++run_end) spend();
            const std::size_t first = std::max(begin + length.low, next.empty() ? 0 : position(next.back()) + 1);
            for (std::size_t end = first; end <= run_end; ++end) next.push_back(add({way, end, &piece}));
        }
        return next;
    }

    Ways after_number(const Piece& piece, Bounds values, const Ways& ways) {
        Ways next;
        const std::size_t longest = std::max(longest_number, piece.width);
        for (const std::size_t way : ways) {
            const std::string_view rest = text_.substr(position(way), longest);
            for (std::size_t size = 1; size <= rest.size() && piece.holds(rest[size - 1]); ++size)
                if (const auto value = number_value(piece, rest.substr(0, size)); value && values.holds(*value))
                    next.push_back(add({way, position(way) + size, &piece}));
        }
        put_in_order(next);
        return next;
    }

    Ways after_pass(const Piece& group, const Ways& ways) {
        Ways next;
        for (std::size_t option = 0; option < group.options.size(); ++option) {
            Ways inside = ways;
            for (std::size_t& way : inside) way = add({way, position(way), &group, option});
            for (const std::size_t way : follow(group.options[option], std::move(inside)))
                next.push_back(add({way, position(way)}));
        }
        put_in_order(next);
        return next;
    }

    Ways after_group(const Piece& group, Bounds passes, Ways ways) {
        const auto position_of = [&](std::size_t way) { return position(way); };
        for (std::int64_t done = 0; done < passes.low; ++done) {
            const Ways before = std::exchange(ways, after_pass(group, ways));
            if (std::ranges::equal(before, ways, {}, position_of, position_of)) break; // More would change nothing.
        }
        if (passes.low == passes.high) return ways;
        // From here on, the way that reaches a position in the fewest passes can do all that the others can.
        Ways all;
        std::unordered_set<std::size_t> reached;
        for (std::int64_t done = passes.low; !ways.empty(); ++done) {
            std::erase_if(ways, [&](std::size_t way) { return !reached.insert(position(way)).second; });
            all.insert(all.end(), ways.begin(), ways.end());
            ways = done < passes.high ? after_pass(group, ways) : Ways();
        }
        put_in_order(all);
        return all;
    }

    std::string_view text_;
    BoundsOf bounds_;
    std::vector<Step> steps_;
    std::size_t work_ = 0;
    std::size_t most_work_ = 2'000'000;
};

/// Writes the pieces again from old parts, and makes up the simplest where those run out.
class Refitter {
public:
    Refitter(BoundsOf bounds, std::string_view old, std::span<const TextPart> parts, std::size_t room)
        : bounds_(std::move(bounds)), old_(old), parts_(parts), most_work_(parts.size() + room),
          most_size_(old.size() + room) {}

    bool write(const std::vector<Piece>& pieces, bool has_parts) {
        return std::ranges::all_of(pieces, [&](const Piece& piece) {
            const Bounds bounds = bounds_(piece);
            if (bounds.empty()) return false;
            if (piece.kind == Piece::Kind::group) return write_group(piece, bounds, has_parts);
            const std::string_view old = has_parts ? parts_[next_++].in(old_) : "";
            if (piece.kind == Piece::Kind::number) {
                text += number_text(piece, bounds.nearest(number_value(piece, old).value_or(0)));
                return true;
            }
            const auto size = static_cast<std::size_t>(bounds.nearest(old.size()));
            if (text.size() + size > most_size_) return false;
            text.append(old.substr(0, size)).append(size - std::min(size, old.size()), piece.letters[0]);
            return true;
        });
    }

    std::string text;

private:
    bool write_group(const Piece& group, Bounds passes, bool has_parts) {
        std::int64_t done = 0;
        for (; has_parts && next_ < parts_.size() && parts_[next_].piece == &group; ++done) {
            const std::size_t kept = text.size();
            if (!write(group.options[parts_[next_++].option], true)) return false;
            if (done >= passes.high) text.resize(kept);
        }
        for (; done < passes.low; ++done)
            if (++work_ > most_work_ || !write(group.options[0], false)) return false;
        return true;
    }

    BoundsOf bounds_;
    std::string_view old_;
    std::span<const TextPart> parts_;
    std::size_t next_ = 0;
    std::size_t work_ = 0;
    std::size_t most_work_;
    std::size_t most_size_;
};

BoundsOf bounds_in(Walk& walk) {
    return [&walk](const Piece& piece) { return bounds_of(walk, piece); };
}

} // namespace

bool fits_compound(Walk& walk, const Domain& domain, std::string_view text) {
    try {
        return Cutter(text, bounds_in(walk)).cut(domain.pieces).has_value();
    } catch (const Cutter::TooManyWays&) {
        throw Error(walk.syntax().place(domain.where),
                    say("a text of {} characters can be cut into these pieces in too many ways",
                        "{}글자인 문자열을 이 조각들로 나누는 방법이 너무 많습니다", text.size()),
                    say("put a separator between the passes, or describe the text with one class",
                        "반복 사이에 구분자를 넣거나, 문자 집합 하나로 적으세요"));
    }
}

std::optional<TextParts> parts_of(const Domain& domain, std::string_view text) {
    try {
        return Cutter(text, constant_bounds_of).cut(domain.pieces);
    } catch (const Cutter::TooManyWays&) {
        return std::nullopt;
    }
}

std::optional<std::string> refit(Walk& walk, const Domain& domain, std::string_view text, const TextParts& parts,
                                 std::size_t room) {
    Refitter refitter(bounds_in(walk), text, parts, room);
    return refitter.write(domain.pieces, !parts.empty()) ? std::optional(refitter.text) : std::nullopt;
}

std::string simplest_text(const std::vector<Piece>& pieces) {
    constexpr std::size_t longest = 1000;
    Refitter refitter(constant_bounds_of, "", {}, longest);
    refitter.write(pieces, false);
    return refitter.text;
}

Bounds bounds_of(Walk& walk, const Piece& piece) {
    return piece.kind == Piece::Kind::number ? walk.bounds(piece.length) : walk.counts(piece.length);
}

Bounds constant_bounds_of(const Piece& piece) {
    const auto& [low, high, single] = piece.length;
    const std::int64_t least = piece.kind == Piece::Kind::number ? least_value : 0;
    return {low.op == Op::number ? any_value.nearest(low.number.units) : least,
            high.op == Op::number ? any_value.nearest(high.number.units) : greatest_value};
}

std::string number_text(const Piece& number, std::int64_t value) {
    std::string text = std::to_string(value);
    return text.insert(0, value < 0 ? 0 : number.width - std::min(number.width, text.size()), '0');
}

std::optional<std::int64_t> number_value(const Piece& number, std::string_view text) {
    std::int64_t value = 0;
    const bool is_read = std::from_chars(text.begin(), text.end(), value).ec == std::errc{};
    return is_read && number_text(number, value) == text ? std::optional(value) : std::nullopt;
}

Bounds digits_of(const Piece& number, Bounds values) {
    const auto size = [&](std::int64_t value) { return std::ssize(number_text(number, value)); };
    return values.empty() ? values : Bounds{size(values.nearest(0)), std::max(size(values.low), size(values.high))};
}

} // namespace puri::spec
