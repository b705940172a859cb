// Shapes are grown a part at a time against all the samples at once. A repeat's bodies are grown from its first pass in
// each sample, then tried on the other passes. The cost allowed rises by stages, so plain shapes are met first.

#include "spec/infer/search.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <list>

namespace puri::spec::infer {
namespace {

namespace cost {
constexpr int line = 10;
constexpr int value = 10;
constexpr int empty_line = 5;
constexpr int like_the_last_line = 10; ///< Such lines are more often passes of a repeat.
constexpr int bare_nesting = 30;       ///< A repeat that holds only a repeat.
constexpr int count = 15;
constexpr int lone_count = -2; ///< A number alone on its line is more likely a count than not.
constexpr int reused_count = 6;
constexpr int square = 10; ///< In "5 3" and three rows of three, the rows are more often edges.
constexpr int arithmetic = 20;
constexpr int fixed_array = 55;
constexpr int fixed_repeat = 80;
constexpr int closing_line = 30;
constexpr int query = 65;
constexpr int prose = 90;
constexpr int numbers_as_text = 300;

/// The cost of a repeat with no count. It grows with the samples, as a count that fits many of them is no accident.
int until_the_end(std::size_t samples) {
    return 30 + 40 * static_cast<int>(std::min<std::size_t>(samples, 4));
}
} // namespace cost

constexpr std::size_t widest_line = 6;
constexpr std::size_t most_in_scope = 32;
constexpr std::array<std::size_t, 4> most_parts_at_depth{24, 8, 4, 1};

/// Sets of single values in scope, as bits.
using Slots = std::uint64_t;

Slots slot_of(const std::optional<std::size_t>& slot) {
    return slot ? Slots{1} << *slot : 0;
}

/// The start of a block, and where it leaves each sample.
struct Prefix {
    Shape parts;
    int cost = 0;
    std::vector<SampleCursor> cursors;
    Slots counting = 0;
    Slots alone = 0;

    std::size_t in_scope() const { return cursors.front().scope.size(); }
};

struct Body {
    Shape parts;
    int cost = 0;
    Slots counting = 0;
};

/// Every count that the first `in_scope` values can make.
std::vector<Count> counts_from(std::size_t in_scope) {
    std::vector<Count> counts;
    for (std::size_t slot = 0; slot < in_scope; ++slot) {
        for (const int plus : {0, -1, 1}) counts.push_back({.first = slot, .plus = plus});
        counts.push_back({.first = slot, .times = 2});
        if (slot > 0) counts.push_back({.first = slot - 1, .second = slot});
    }
    return counts;
}

/// Small costs break ties: counts are usually used in the order given, and n - 1 is likelier than q - 1.
int cost_of(const Count& count, Slots counting, Slots alone) {
    const Slots slot = slot_of(count.first);
    if (count.plus != 0 || count.times != 1 || count.second)
        return cost::count + cost::arithmetic + static_cast<int>(*count.first) + (count.plus < 0 ? 0 : 10);
    if ((counting & slot) != 0) return cost::count + cost::reused_count;
    return ((alone & slot) != 0 ? cost::lone_count : cost::count) + (counting > slot ? 1 : 0);
}

bool ends_with_values(const Shape& parts, std::size_t width) {
    if (parts.empty()) return false;
    const Part& last = parts.back();
    return last.kind == Part::Kind::repeat ? ends_with_values(last.body, width) : last.width == width && !last.count;
}

int cost_as_values(std::size_t width, const Shape& before, std::size_t depth) {
    const bool alike = depth == 0 && ends_with_values(before, width);
    return cost::line + cost::value * static_cast<int>(width) + (alike ? cost::like_the_last_line : 0);
}

class ShapeSearch {
public:
    explicit ShapeSearch(const Corpus& corpus)
        : corpus_(corpus), steps_left_(4'000'000 + 20 * std::ssize(corpus.lines)) {}

    std::optional<Explanation> run() {
        for (int allowed = 80; allowed < 1000 && !best_ && steps_left_ > 0; allowed += allowed / 3)
            grow({.cursors = starts_of(corpus_)}, 0, allowed, [&](const Prefix& prefix) {
                if (std::ranges::all_of(prefix.cursors,
                                        [](const SampleCursor& cursor) { return cursor.line == cursor.end; }))
                    best_ = {prefix.parts, prefix.cost};
            });
        return best_;
    }

private:
    using Visit = std::function<void(const Prefix&)>;
    using Offer = std::function<void(const Part& part, int cost, Slots counting)>;

    int capped(int allowed) const { return best_ ? std::min(allowed, best_->cost - 1) : allowed; }

    /// Visits every way to continue `prefix` that fits its cursors and costs at most `allowed`.
    void grow(const Prefix& prefix, std::size_t depth, int allowed, const Visit& visit) {
        if (prefix.parts.size() == most_parts_at_depth[depth]) return;
        const Offer offer = [&](const Part& part, int cost, Slots counting) {
            if (steps_left_ <= 0 || prefix.cost + cost > capped(allowed)) return;
            auto longer = continued(prefix, part);
            if (!longer) return;
            longer->cost += cost;
            longer->counting |= counting;
            visit(*longer);
            grow(*longer, depth, allowed, visit);
        };
        offer_lines(prefix, depth, offer);
        if (depth + 1 < most_parts_at_depth.size()) offer_repeats(prefix, depth, capped(allowed) - prefix.cost, offer);
    }

    std::optional<Prefix> continued(const Prefix& prefix, const Part& part) {
        ShapeReader reader(corpus_);
        std::vector<SampleCursor> cursors;
        bool moved = false;
        for (SampleCursor cursor : prefix.cursors) {
            const std::size_t start = cursor.line;
            if (!reader.read(part, cursor)) break;
            moved = moved || cursor.line > start;
            cursors.push_back(std::move(cursor));
        }
        steps_left_ -= static_cast<std::int64_t>(reader.steps() + 4 * cursors.size() + 4);
        if (cursors.size() < prefix.cursors.size() || !moved || reader.took_prose_for_queries()) return std::nullopt;
        Prefix longer{prefix.parts, prefix.cost, std::move(cursors), prefix.counting, prefix.alone};
        if (part.width == 1) longer.alone |= slot_of(prefix.in_scope());
        longer.parts.push_back(part);
        return longer;
    }

    void offer_lines(const Prefix& prefix, std::size_t depth, const Offer& offer) const {
        const auto unfinished =
            std::ranges::find_if(prefix.cursors, [](const SampleCursor& at) { return at.line < at.end; });
        if (unfinished == prefix.cursors.end()) return;
        const std::size_t width = corpus_.lines[unfinished->line].width;
        const std::size_t room = std::min(widest_line, most_in_scope - prefix.in_scope());
        if (width == 0)
            offer({}, cost::empty_line, 0);
        else if (width <= room)
            offer({.width = width}, cost_as_values(width, prefix.parts, depth), 0);
        else
            offer({.count = Count{.plus = static_cast<std::int64_t>(width)}}, cost::line + cost::fixed_array, 0);

        for (std::size_t singles = 0; singles <= std::min({width, room, std::size_t{3}}); ++singles)
            for (const Count& count : counts_from(prefix.in_scope() + singles))
                if (singles == 0 || *count.first >= prefix.in_scope() || (count.plus == 0 && count.times == 1))
                    offer({.width = singles, .count = count},
                          cost::line + 2 * cost::value * static_cast<int>(singles) + cost_of(count, prefix.counting, 0),
                          slot_of(count.first));
        offer({.kind = Part::Kind::text}, cost_as_text(prefix.cursors), 0);
    }

    int cost_as_text(const std::vector<SampleCursor>& cursors) const {
        const auto is_prose = [&](const SampleCursor& cursor) {
            return cursor.line < cursor.end && corpus_.lines[cursor.line].text.substr(0, 200).find_first_not_of(
                                                   "0123456789-. \t") != std::string::npos;
        };
        return std::ranges::any_of(cursors, is_prose) ? cost::prose : cost::numbers_as_text;
    }

    void offer_repeats(const Prefix& prefix, std::size_t depth, int allowed, const Offer& offer) {
        std::map<std::vector<bool>, std::list<Body>> bodies_by_samples_entered;
        for (Part repeat : repeats_after(prefix, depth)) {
            const auto entered = samples_entering(repeat, prefix.cursors);
            if (std::ranges::count(entered, true) == 0) continue;
            const auto [bodies, is_new] = bodies_by_samples_entered.try_emplace(entered);
            if (is_new) bodies->second = bodies_for(prefix, entered, depth + 1, allowed - cost::lone_count);
            for (const Body& body : bodies->second) {
                repeat.body = body.parts;
                const Slots counting = (body.counting & (slot_of(prefix.in_scope()) - 1)) | prefix.counting;
                const Slots own = slot_of(repeat.count ? repeat.count->first : std::nullopt);
                const bool square = (body.counting & own & ~prefix.counting & ~prefix.alone) != 0;
                offer(repeat, body.cost + cost_of_repeat(repeat, counting, prefix.alone) + (square ? cost::square : 0),
                      counting | own);
            }
        }
    }

    int cost_of_repeat(const Part& repeat, Slots counting, Slots alone) const {
        if (!repeat.count)
            return repeat.closing.empty() ? cost::until_the_end(corpus_.ends.size()) : cost::closing_line;
        if (!repeat.count->first) return cost::fixed_repeat;
        // Where "n m" are equal, rows of several values are more often m edges than n things.
        const bool wide_rows = repeat.body.size() == 1 && repeat.body.front().width > 1;
        return cost_of(*repeat.count, counting, alone) + (wide_rows && *repeat.count->first == 0 ? 1 : 0);
    }

    /// The possible repeats, each still without its body.
    std::vector<Part> repeats_after(const Prefix& prefix, std::size_t depth) const {
        std::vector<Part> repeats;
        for (const Count& count : counts_from(prefix.in_scope())) repeats.push_back({Part::Kind::repeat, 0, count});
        const SampleCursor& cursor = prefix.cursors.front();
        if (cursor.line < cursor.end && depth < 2)
            if (const auto rows = static_cast<std::int64_t>(corpus_.lines[cursor.line].alike); rows > 2)
                repeats.push_back({Part::Kind::repeat, 0, Count{.plus = rows}});
        if (depth > 0) return repeats;
        repeats.push_back({Part::Kind::repeat});
        if (cursor.line < cursor.end && may_close(corpus_.lines[cursor.end - 1]))
            repeats.push_back({.kind = Part::Kind::repeat, .closing = corpus_.lines[cursor.end - 1].text});
        return repeats;
    }

    bool may_close(const Corpus::Line& line) const {
        constexpr std::array usual{"0", "-1", "0.0", "#", "*", ".", "$", "end", "stop"};
        const auto words = std::span(corpus_.words).subspan(line.first_word, line.width);
        return (corpus_.ends.size() > 2 && line.width == 1 && !parse_integer(line.text)) ||
               std::ranges::all_of(words, [&](auto word) { return std::ranges::count(usual, lower_case(word)) > 0; });
    }

    /// Which cursors would make a first pass. None, if the repeat cannot fit one of them.
    std::vector<bool> samples_entering(const Part& repeat, const std::vector<SampleCursor>& cursors) {
        steps_left_ -= 2;
        std::vector<bool> entered;
        for (const SampleCursor& cursor : cursors) {
            const auto left = static_cast<std::int64_t>(cursor.end - cursor.line);
            const std::int64_t passes = repeat.count ? cursor.value_of(*repeat.count) : left - !repeat.closing.empty();
            if (passes < 0 || passes > left) return {};
            entered.push_back(passes > 0);
        }
        return entered;
    }

    std::list<Body> bodies_for(const Prefix& prefix, const std::vector<bool>& entered, std::size_t depth, int allowed) {
        Prefix inside{.counting = prefix.counting};
        for (std::size_t i = 0; i < entered.size(); ++i)
            if (entered[i]) inside.cursors.push_back(prefix.cursors[i]);
        std::list<Body> bodies{{{{.kind = Part::Kind::query}}, cost::query}};
        grow(inside, depth, allowed, [&](const Prefix& body) {
            const bool bare = body.parts.size() == 1 && body.parts.front().kind == Part::Kind::repeat;
            bodies.push_back({body.parts, body.cost + (bare ? cost::bare_nesting : 0), body.counting});
        });
        bodies.sort([](const Body& a, const Body& b) { return a.cost < b.cost; });
        return bodies;
    }

    const Corpus& corpus_;
    std::int64_t steps_left_;
    std::optional<Explanation> best_;
};

} // namespace

std::optional<Explanation> cheapest_shape(const Corpus& corpus) {
    return ShapeSearch(corpus).run();
}

} // namespace puri::spec::infer
