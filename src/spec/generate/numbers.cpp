#include "spec/generate/numbers.hpp"

#include <array>
#include <numeric>

namespace puri::spec {
namespace {

/// A power of two or ten, or a square, up to `most`.
Wide round_number(Random& random, std::uint64_t most) {
    const std::uint64_t near = random.one_in(4) ? most : any_scale(random, most);
    const std::size_t kind = random.below(3);
    if (kind == 0) {
        Wide side = 0;
        for (Wide step = Wide{1} << 32; step > 0; step /= 2)
            if ((side + step) * (side + step) <= near) side += step;
        return side * side;
    }
    const int base = kind == 1 ? 2 : 10;
    Wide number = 1;
    while (number * base <= near) number *= base;
    return number;
}

/// The step that takes `left` more values across `room`, on average.
Wide stride(Random& random, Wide room, std::int64_t left) {
    if (room <= 0) return 0;
    if (room < left) return random.below(left) < room ? 1 : 0;
    const auto mean = static_cast<std::size_t>(room / (left + 1));
    const Wide first = random.below(mean + 1);
    return first + random.below(mean + 2);
}

} // namespace

std::int64_t spread_number(Random& random, const Style& style, Bounds bounds, std::span<const std::int64_t> constants) {
    const auto near = [&](Wide centre, std::int64_t reach) {
        return random.between(bounds.nearest(centre - reach), bounds.nearest(centre + reach));
    };
    const auto within_or_any = [&](Wide centre) {
        return centre >= bounds.low && centre <= bounds.high ? near(centre, 1)
                                                             : random.between(bounds.low, bounds.high);
    };
    const std::int64_t origin = bounds.nearest(0);
    const int side = origin == bounds.high || (origin > bounds.low && random.one_in(2)) ? -1 : 1;
    const auto room = static_cast<std::uint64_t>(side > 0 ? Wide{bounds.high} - origin : Wide{origin} - bounds.low);
    const auto any_spread = [&] { return static_cast<Spread>(random.below(static_cast<std::size_t>(Spread::mixed))); };
    switch (style.spread == Spread::mixed ? any_spread() : style.spread) {
    case Spread::near_low: return near(style.salt % 4 == 0 ? bounds.low : origin, style.reach);
    case Spread::near_zero: return near(origin, 10 * style.reach);
    case Spread::near_high: return near(bounds.high, style.reach);
    case Spread::near_ends: return near(random.one_in(2) ? bounds.low : bounds.high, style.reach);
    case Spread::at_ends: return random.one_in(2) ? bounds.low : bounds.high;
    case Spread::any_scale: return bounds.nearest(origin + side * Wide{any_scale(random, room)});
    case Spread::round:
        return within_or_any(side * round_number(random, static_cast<std::uint64_t>(side * Wide{origin} + room)));
    case Spread::constant: return constants.empty() ? near(origin, 1000) : within_or_any(random.pick(constants));
    default: return random.between(bounds.low, bounds.high);
    }
}

std::optional<std::int64_t> patterned_number(Random& random, const Style& style, Bounds bounds, Run run) {
    const std::size_t position = run.earlier.size();
    const auto copy = [&](std::size_t index) {
        return index < position && bounds.holds(run.earlier[index]) ? std::optional(run.earlier[index]) : std::nullopt;
    };
    const Wide step = style.salt % 2 == 0 || bounds.width() < run.left * Wide{style.reach} ? 1 : style.reach;
    const Wide last = position > 0 ? run.earlier.back() : 0;
    switch (style.pattern) {
    case Pattern::equal: return copy(position - 1);
    case Pattern::few: return position < style.period ? std::nullopt : copy(random.below(style.period));
    case Pattern::periodic: return copy(position - style.period);
    case Pattern::mirrored: return copy(run.left - 1);
    case Pattern::rising: {
        const Wide from = position > 0 ? last : bounds.low;
        return bounds.nearest(from + stride(random, bounds.high - from, run.left));
    }
    case Pattern::falling: {
        const Wide from = position > 0 ? last : bounds.high;
        return bounds.nearest(from - stride(random, from - bounds.low, run.left));
    }
    case Pattern::run_up:
        if (position > 0) return bounds.nearest(last + step);
        return style.spread == Spread::near_high ? bounds.nearest(bounds.high - step * (run.left - 1)) : bounds.low;
    case Pattern::run_down:
        if (position > 0) return bounds.nearest(last - step);
        return style.spread == Spread::near_low ? bounds.nearest(bounds.low + step * (run.left - 1)) : bounds.high;
    default: return std::nullopt;
    }
}

std::size_t weighted_option(Random& random, const Style& style, std::size_t options, std::size_t position,
                            std::size_t length) {
    // In phases: first every insertion, say, and then every query.
    if (style.pattern == Pattern::rising || style.pattern == Pattern::run_up) return position * options / length;
    if (style.pattern == Pattern::periodic) return position % options;
    constexpr std::array<std::size_t, 8> weights{0, 1, 2, 4, 4, 4, 4, 4};
    std::size_t option = 0;
    for (int tries = 0; tries < 16; ++tries) {
        option = random.below(options);
        if (random.below(4) < Random(style.salt, option).pick(weights)) break;
    }
    return option;
}

std::vector<std::int64_t> arrangement(Random& random, const Style& style, std::size_t count, std::size_t choices) {
    std::vector<std::int64_t> chosen;
    chosen.reserve(count);
    for (std::size_t number = 0; chosen.size() < count; ++number)
        if (style.spread == Spread::near_low || random.below(choices - number) < count - chosen.size())
            chosen.push_back(static_cast<std::int64_t>(number));
    if (count == 0) return chosen;
    const auto anywhere = [&] { return chosen.begin() + static_cast<std::ptrdiff_t>(random.below(count)); };
    switch (style.pattern) {
    case Pattern::rising: break;
    case Pattern::falling:
    case Pattern::run_down: std::ranges::reverse(chosen); break;
    case Pattern::run_up: std::ranges::rotate(chosen, anywhere()); break;
    case Pattern::few:
        for (std::size_t swaps = 1; swaps < style.period; ++swaps) {
            const auto first = anywhere();
            std::iter_swap(first, anywhere());
        }
        break;
    default: random.shuffle(chosen);
    }
    return chosen;
}

} // namespace puri::spec
