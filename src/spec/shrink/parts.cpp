// The passes that work on the parts of compound texts.

#include "spec/compound.hpp"
#include "spec/shrink/shrinker.hpp"

namespace puri::spec {
namespace {

/// One piece of a compound domain, and what it took in the shrinker's input as that changes.
class Uses {
public:
    struct Use {
        std::size_t entry;
        TextPart part;
    };

    Uses(Shrinker& shrinker, const Item& item, const Piece& piece) : shrinker_(shrinker), item_(item), piece_(piece) {
        find();
    }

    const Piece& piece() const { return piece_; }
    const std::vector<Use>& all() const { return uses_; }
    std::string_view text(const Use& use) const { return use.part.in(column().text(use.entry)); }

    /// Those with the same text as `use`.
    std::vector<Use> like(const Use& use) const {
        std::vector<Use> alike;
        std::ranges::copy_if(uses_, std::back_inserter(alike),
                             [&](const Use& each) { return text(each) == text(use); });
        return alike;
    }

    /// Offers the input with `text` in the place of each of `chosen`, which are in reading order.
    bool replace(std::span<const Use> chosen, std::string_view text) {
        Edit edit = shrinker_.edit();
        Column& changed = edit.tree[item_.field];
        changed.letters.clear();
        auto use = chosen.begin();
        for (std::size_t entry = 0; entry < changed.size; ++entry) {
            const std::string_view old = column().text(entry);
            std::size_t done = 0;
            for (; use != chosen.end() && use->entry == entry; done = use++->part.end)
                changed.letters.append(old.substr(done, use->part.begin - done)).append(text);
            changed.values[entry] = std::ssize(changed.letters.append(old.substr(done)));
        }
        if (!shrinker_.offer(edit)) return false;
        find();
        return true;
    }

private:
    const Column& column() const { return shrinker_.tree()[item_.field]; }

    void find() {
        uses_.clear();
        for (std::size_t entry = 0; entry < column().size; ++entry)
            for (const TextPart& part : parts_of(item_.domain, column().text(entry)).value_or(TextParts()))
                if (part.piece == &piece_) uses_.push_back({entry, part});
    }

    Shrinker& shrinker_;
    const Item& item_;
    const Piece& piece_;
    std::vector<Use> uses_;
};

void for_each_varied_piece(Shrinker& shrinker, const std::function<void(Uses&)>& visit) {
    for (const Field& field : shrinker.spec()->fields)
        for (const Item* item : field.items)
            for_each_piece(item->domain.pieces, [&](const Piece& piece) {
                const bool is_fixed = constant_bounds_of(piece).width() == 1 && piece.options.size() < 2;
                if (!item->domain.is_compound() || is_fixed) return;
                Uses uses(shrinker, *item, piece);
                visit(uses);
            });
}

/// Calls `change` for each use: with all those that have its text, since a name or a time may have to stay equal to
/// its copies, and then with it alone. `change` gets a way to offer a text in their place.
template <class Change>
void change_each(Uses& uses, const Change& change) {
    for (std::size_t at = 0; at < uses.all().size(); ++at)
        for (const bool with_copies : {true, false}) {
            if (at >= uses.all().size()) return;
            change(std::string(uses.text(uses.all()[at])), [&](std::string_view text) {
                if (at >= uses.all().size()) return false;
                const Uses::Use use = uses.all()[at];
                return uses.replace(with_copies ? uses.like(use) : std::vector{use}, text);
            });
        }
}

void remove_passes(Uses& uses) {
    by_halves([&] { return uses.all().size(); },
              [&](std::size_t begin, std::size_t size) {
                  return uses.replace(std::span(uses.all()).subspan(begin, size), "");
              });
}

/// In `7 + 2 - 3` the 7 lies outside the group, and goes only if the 2 takes its place.
void remove_heads(Shrinker& shrinker, const Item& item) {
    for (std::size_t entry = 0; entry < shrinker.tree()[item.field].size; ++entry) {
        const std::string text(shrinker.tree()[item.field].text(entry));
        const TextParts parts = parts_of(item.domain, text).value_or(TextParts());
        constexpr std::size_t most_tried = 32;
        for (std::size_t first = std::min(parts.size(), most_tried); first-- > 1;) {
            const std::string tail = text.substr(parts[first].begin);
            if (!parts_of(item.domain, tail)) continue;
            Edit edit = shrinker.edit();
            edit.tree[item.field].set_text(entry, tail);
            if (shrinker.offer(edit)) break;
        }
    }
}

void simplify_runs(Uses& uses) {
    const std::string& letters = uses.piece().letters;
    const auto shortest = static_cast<std::size_t>(constant_bounds_of(uses.piece()).low);
    change_each(uses, [&](std::string run, const auto& offer) {
        by_halves([&] { return run.size(); },
                  [&](std::size_t begin, std::size_t size) {
                      if (run.size() - size < shortest || !offer(std::string(run).erase(begin, size))) return false;
                      run.erase(begin, size);
                      return true;
                  });
        for (const char letter : letters.substr(0, 2))
            if (offer(std::string(run.size(), letter))) break;
    });
}

void lower_numbers(Uses& uses) {
    const Piece& piece = uses.piece();
    const std::int64_t origin = constant_bounds_of(piece).nearest(0);
    uses.replace(std::vector(uses.all()), number_text(piece, origin));
    change_each(uses, [&](const std::string& text, const auto& offer) {
        const Wide distance = Wide{*number_value(piece, text)} - origin;
        const int side = distance < 0 ? -1 : 1;
        least_that_works(static_cast<std::uint64_t>(side * distance), [&](std::uint64_t amount) {
            return offer(number_text(piece, any_value.nearest(origin + side * Wide{amount})));
        });
    });
}

void take_simplest_options(Uses& uses) {
    change_each(uses, [&](const std::string&, const auto& offer) {
        for (const auto& option : uses.piece().options)
            if (offer(simplest_text(option))) break;
    });
}

} // namespace

void remove_parts(Shrinker& shrinker) {
    for_each_varied_piece(shrinker, [](Uses& uses) {
        if (uses.piece().kind == Piece::Kind::group && constant_bounds_of(uses.piece()).width() > 1)
            remove_passes(uses);
    });
    for (const Field& field : shrinker.spec()->fields)
        for (const Item* item : field.items)
            if (item->domain.is_compound()) remove_heads(shrinker, *item);
}

void simplify_parts(Shrinker& shrinker) {
    for_each_varied_piece(shrinker, [](Uses& uses) {
        switch (uses.piece().kind) {
        case Piece::Kind::letters: simplify_runs(uses); break;
        case Piece::Kind::number: lower_numbers(uses); break;
        case Piece::Kind::group: take_simplest_options(uses); break;
        }
    });
}

} // namespace puri::spec
