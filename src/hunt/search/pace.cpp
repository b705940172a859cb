#include "hunt/search/pace.hpp"

#include "spec/number.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

using Head = Pace::Head;

Head numbers_on_first_line(std::string_view input) {
    constexpr std::size_t most_bytes = 80;
    Head numbers;
    for (const std::string_view word : split_words(input.substr(0, std::min(input.find('\n'), most_bytes))))
        numbers.push_back(std::max<std::int64_t>(spec::parse_integer(word).value_or(0), 0));
    return numbers;
}

/// Whether one of `heads` stands in `order` to `head`, in each of its numbers.
template <class Order>
bool has_any(const std::vector<Head>& heads, Order order, const Head& head) {
    return std::ranges::any_of(heads, [&](const Head& each) { return std::ranges::equal(each, head, order); });
}

/// Keeps only those to which no other stands in `order`.
template <class Order>
void add_extreme(std::vector<Head>& heads, Order order, const Head& head) {
    constexpr std::size_t most_kept = 32;
    if (has_any(heads, order, head)) return;
    std::erase_if(heads, [&](const Head& each) { return std::ranges::equal(head, each, order); });
    if (heads.size() < most_kept) heads.push_back(head);
}

} // namespace

void Pace::add(const judge::Trial& trial, bool is_own) {
    constexpr double start_seconds = 0.001;
    if (trial.fresh) return;
    const double seconds = trial.run.cpu_seconds;
    quickest_ = std::min(quickest_, seconds);
    const bool was_slow = seconds > 2 * quickest_ + 5 * start_seconds;
    if (is_own) spare_seconds_ += was_slow ? -seconds : quickest_ + start_seconds;
    const Head head = numbers_on_first_line(trial.input);
    if (!was_slow) {
        add_extreme(quick_, std::greater_equal{}, head);
        std::erase_if(slow_, [&](const Head& slow) { return std::ranges::equal(head, slow, std::greater_equal{}); });
    } else if (!has_any(quick_, std::greater_equal{}, head)) {
        add_extreme(slow_, std::less_equal{}, head);
    }
}

bool Pace::rules_out(std::string_view input) const {
    constexpr double usual_slow_seconds = 0.1;
    if (slow_.empty() || spare_seconds_ >= usual_slow_seconds) return false;
    const Head head = numbers_on_first_line(input);
    const auto at_most_twice = [](std::int64_t slow, std::int64_t own) { return slow / 2 <= own; };
    return has_any(slow_, at_most_twice, head) && !has_any(quick_, std::greater_equal{}, head);
}

} // namespace puri::hunt
