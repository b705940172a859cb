// The part of Values that makes text with numbers or groups in it.

#include "spec/compound.hpp"
#include "spec/domain.hpp"
#include "spec/generate/letters.hpp"
#include "spec/generate/values.hpp"

namespace puri::spec {

bool Values::add_compound(const Item& item) {
    constexpr int most_tries = 200;
    const FieldId id = item.field;
    const Forecast::Choice choice{id, item.where};
    blame = item.where;
    Bounds lengths = lengths_of(walk_, item.domain);
    // Nothing could be read back from an empty text that is not the last of its line.
    if (item.count || !item.ends_line) lengths.low = std::max<std::int64_t>(lengths.low, 1);
    if (lengths.empty()) return false;
    const auto open = plan_.fields[id].guards.empty() ? lengths : narrowed(choice, lengths);
    if (!open) return refused();
    auto room = static_cast<std::size_t>(open->high);
    const Style plain;
    for (int tries = 0; tries < most_tries; ++tries) {
        Compound made{id, tries == 0 ? style(id) : plain, room};
        const bool is_whole = add_pieces(made, item.domain.pieces);
        const std::int64_t length = std::ssize(made.text);
        if (made.text.size() > most_letters) overlong = std::max(overlong, made.text.size());
        if (overlong > 0) return false;
        forecast_.work += made.text.size() / 8;
        if (!is_whole || !lengths.holds(length)) continue;
        if (!allowed(choice, length)) {
            refused();
            if (length > open->high) room -= std::min<std::size_t>(room, length - open->high);
        } else if (!is_taken(id, hash_of(made.text))) {
            forecast_.record(id, length);
            walk_.add(id, made.text);
            return true;
        }
    }
    return false;
}

bool Values::add_pieces(Compound& made, const std::vector<Piece>& pieces) {
    return std::ranges::all_of(pieces, [&](const Piece& piece) {
        const Bounds bounds = bounds_of(walk_, piece);
        if (bounds.empty()) return false;
        if (piece.kind == Piece::Kind::group) return add_passes(made, piece, bounds);
        made.text += run_or_number(made, piece, bounds);
        return made.text.size() <= most_letters && overlong == 0;
    });
}

bool Values::add_passes(Compound& made, const Piece& group, Bounds passes) {
    const std::int64_t count = count_inside(made.field, passes);
    const std::size_t options = group.options.size();
    const std::size_t start = made.text.size();
    for (std::int64_t done = 0; done < count; ++done) {
        const std::size_t kept = made.text.size();
        const std::size_t first =
            count == 1 ? random_.below(options) : weighted_option(random_, made.habits, options, done, count);
        bool is_made = false;
        for (std::size_t step = 0; step < options && !is_made; ++step) {
            made.text.resize(kept);
            is_made = add_pieces(made, group.options[(first + step) % options]);
            if (made.text.size() > most_letters && overlong == 0)
                overlong =
                    Bounds{0, greatest_value}.nearest(start + Wide{made.text.size() - start} * count / (done + 1));
            if (overlong > 0) return false;
        }
        if (is_made && made.text.size() == kept) break; // The passes that are left may be empty too.
        if (is_made && (made.text.size() <= made.room || done < passes.low)) continue;
        made.text.resize(kept);
        return done >= passes.low;
    }
    return true;
}

/// A short range, as for an optional sign or the letters of a word, is roamed at every size.
std::int64_t Values::count_inside(FieldId id, Bounds bounds) {
    if (bounds.width() == 1) return bounds.low;
    if (bounds.high <= 3) return random_.between(bounds.low, bounds.high);
    if (ceilings[id] > 0) bounds.high = bounds.nearest(ceilings[id]);
    const std::int64_t count = profile_.count(random_, id, bounds, false);
    last_counts[id] = std::max(last_counts[id], count);
    return count;
}

/// Often one that the piece has had before, as when a name comes twice in a log.
std::string Values::run_or_number(const Compound& made, const Piece& piece, Bounds bounds) {
    const Style& habits = made.habits;
    if (piece.letters.size() == 1 && bounds.low == 1 && bounds.high == 1) return piece.letters;
    const std::uint64_t dice = Random(habits.salt, piece.length.low.slot).bits();
    const bool may_copy = habits.salt != 0 && piece.length.low.constant() && piece.length.high.constant();
    std::vector<std::string>& earlier = earlier_parts_[&piece];
    if (may_copy && !earlier.empty() && random_.below(8) < (dice % 3 == 0 ? 5 : profile_.copy_rate))
        return random_.pick(earlier);
    std::string text;
    if (piece.kind == Piece::Kind::number) {
        const bool follows_style = (dice >> 8) % 3 > 0 || habits.spread == Spread::at_ends;
        text = number_text(piece, spread_number(random_, follows_style ? habits : Style(), bounds, constants_));
    } else {
        bounds.high = bounds.nearest(Wide{made.room} - made.text.size());
        const auto size = static_cast<std::size_t>(count_inside(made.field, bounds));
        if (size > most_letters) overlong = size;
        if (size == 1) text = random_.pick(piece.letters);
        if (size > 1 && overlong == 0) text = textured(random_, habits, piece.letters, size, "");
    }
    constexpr std::size_t most_kept = 64;
    if (may_copy && earlier.size() < most_kept) earlier.push_back(text);
    return text;
}

} // namespace puri::spec
