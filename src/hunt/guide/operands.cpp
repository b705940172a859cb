#include "hunt/guide/operands.hpp"

#include <cmath>
#include <numeric>

namespace puri::hunt {
namespace {

using run::ComparisonLog;
using spec::Dials;
using spec::Wide;

Wide magnitude(Wide number) {
    return number < 0 ? -number : number;
}

/// Programs count from 0 or 1, and letters from one of these.
bool may_come_from(std::int64_t operand, const Dials& input, std::size_t dial) {
    const Wide offset = Wide{input.value(dial)} - operand;
    if (!input.is_letter(dial)) return magnitude(offset) <= 1;
    return std::ranges::count(std::array<Wide, 6>{0, '0', 'A', 'A' - 1, 'a', 'a' - 1}, offset) > 0;
}

/// Those that trial division finds quickly.
std::vector<Wide> divisors_of(Wide number) {
    constexpr std::uint64_t most_tried = 100'000;
    const auto size = static_cast<std::uint64_t>(magnitude(number));
    std::vector<Wide> divisors;
    for (std::uint64_t divisor = 1; divisor <= most_tried && divisor * divisor <= size; ++divisor)
        if (size % divisor == 0) divisors.insert(divisors.end(), {divisor, size / divisor});
    return divisors;
}

class Climb {
public:
    Climb(const Dials& input, const ComparisonLog& met, const Probe& probe, spec::Random& random)
        : best_{input, met}, probe_(probe), random_(random) {}

    std::string run() {
        constexpr std::size_t most_dials = 40;
        std::vector<std::size_t> order(best_.input.size());
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(order);
        order.resize(std::min(order.size(), most_dials));
        for (int round = 0; round < 2; ++round)
            for (const std::size_t dial : order)
                if (best_.gap() != 0 && dial < best_.input.size()) turn(dial);
        return best_.input.input();
    }

private:
    struct Point {
        Dials input;
        ComparisonLog met;

        Wide gap() const {
            return (met.outcomes & ComparisonLog::equal) != 0 ? 0 : Wide{met.nearest.left} - met.nearest.right;
        }
    };

    std::optional<Point> at(const Point& from, std::size_t dial, Wide value) const {
        auto input = from.input.with(dial, value);
        const auto met = input ? probe_(input->input()) : std::nullopt;
        return met && met->outcomes != 0 ? std::optional(Point{std::move(*input), *met}) : std::nullopt;
    }

    /// By the secant method. The first step is at times a long one, to get past a division.
    void turn(std::size_t dial) {
        constexpr int most_steps = 5;
        const Wide start = best_.input.value(dial);
        const Wide step = random_.one_in(4) && !best_.input.is_letter(dial) ? magnitude(start) / 8 + 1 : 1;
        Point before = best_;
        std::optional<Point> last = at(best_, dial, start + step);
        if (!last) last = at(best_, dial, start - step);
        if (last && becomes_a_divisor(dial, *last)) return;
        for (int steps = 0; last && last->gap() != before.gap(); ++steps) {
            if (magnitude(last->gap()) < magnitude(best_.gap())) best_ = *last;
            if (best_.gap() == 0 || steps == most_steps) return;
            const Wide value = last->input.value(dial);
            const auto run = static_cast<long double>(value - before.input.value(dial));
            const long double way =
                run * static_cast<long double>(last->gap()) / static_cast<long double>(before.gap() - last->gap());
            before = *last;
            last = at(before, dial, value + static_cast<Wide>(std::clamp(std::round(way), -2e19L, 2e19L)));
        }
    }

    /// A product comes out right only if each factor divides it. The last one is then found like any other value.
    bool becomes_a_divisor(std::size_t dial, const Point& neighbour) {
        const auto [left, right] = best_.met.nearest;
        const bool on_the_left = neighbour.met.nearest.right == right;
        const Wide product = on_the_left ? left : right;
        const Wide wanted = on_the_left ? right : left;
        const Wide value = best_.input.value(dial);
        const Wide moved = on_the_left ? neighbour.met.nearest.left : neighbour.met.nearest.right;
        if (product == 0 || value == 0 || product == value || wanted % chosen_ != 0 ||
            moved * value != product * neighbour.input.value(dial))
            return false;
        if (const Wide others = product / value; others == 0 || wanted % others == 0) return false;
        std::vector<Wide> divisors = divisors_of(wanted / chosen_);
        random_.shuffle(divisors);
        for (const Wide divisor : divisors) {
            const auto fitting = best_.input.with(dial, divisor);
            if (!fitting || fitting->value(dial) != divisor) continue;
            const auto point = at(best_, dial, divisor);
            if (!point) return false;
            best_ = *point;
            chosen_ *= divisor;
            return true;
        }
        return false;
    }

    Point best_;
    const Probe& probe_;
    spec::Random& random_;
    Wide chosen_ = 1; ///< The product of the factors that have been set.
};

} // namespace

std::optional<std::string> with_operand(const Dials& input, const ComparisonLog& met, spec::Random& random) {
    const auto operands = met.matched_to_the_end() || random.one_in(met.has_match() ? 8 : 2) ? met.nearest : met.next;
    std::vector<std::pair<std::size_t, Wide>> turns;
    const auto add_turns = [&](std::int64_t from, std::int64_t to) {
        for (std::size_t dial = 0; dial < input.size(); ++dial) {
            // A match seldom stops in the middle of equal values.
            if (met.has_match() && dial > 0 && input.value(dial - 1) == input.value(dial)) continue;
            if (may_come_from(from, input, dial)) turns.emplace_back(dial, Wide{input.value(dial)} - from + to);
        }
    };
    // What was read is mostly written on the left.
    add_turns(operands.left, operands.right);
    if (turns.empty() || random.one_in(met.has_match() ? 8 : 3)) add_turns(operands.right, operands.left);
    for (int tries = 0; tries < 4 && !turns.empty(); ++tries) {
        const auto [dial, value] = random.pick(turns);
        const std::int64_t beside = random.one_in(4) && !input.is_letter(dial) ? random.between(-1, 1) : 0;
        if (const auto turned = input.with(dial, value + beside)) return turned->input();
    }
    return std::nullopt;
}

std::optional<std::string> nearer_to_equality(const Dials& input, const ComparisonLog& met, const Probe& probe,
                                              spec::Random& random) {
    std::string found = Climb(input, met, probe, random).run();
    return found == input.input() ? std::nullopt : std::optional(std::move(found));
}

} // namespace puri::hunt
