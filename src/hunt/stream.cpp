#include "hunt/stream.hpp"

#include "hunt/diagnosis_trace.hpp"
#include "spec/shrink.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

/// Above what judges' own tests reach, and little enough to make and run in about a second.
constexpr std::size_t largest_input = 32 << 20;

constexpr std::size_t largest_parent = 2000;

auto words_then_text(const Candidate& candidate) {
    const std::string_view input = candidate.trial.input;
    return std::tuple(std::ranges::count_if(input, [](char c) { return c <= ' '; }), input.size(), input);
}

} // namespace

Stream::Stream(Inquiry& inquiry, Lane lane) : inquiry_(inquiry), lane_(lane) {
    if (lane != Lane::small) return;
    for (const std::string& example : inquiry.evidence.examples())
        if (example.size() <= largest_parent) parents_.push_back(example);
}

/// The last few of a small set of inputs take long to come up by chance, and a spec makes them far faster than a
/// program.
std::size_t Stream::patience() const {
    return lane_ == Lane::small ? 3000 + 50 * fresh_ : 50 + 4 * fresh_;
}

std::size_t Stream::batch_size() const {
    constexpr std::size_t batch_bytes = 1 << 20;

    if (next_ > 0)
        return std::clamp<std::size_t>(batch_bytes * next_ / (bytes_ + 1), 4, std::min<std::size_t>(4 * next_, 256));
    if (lane_ != Lane::small) return 4;
    try {
        return std::clamp<std::size_t>(batch_bytes / (make(inquiry_.workers[0], 0).trial.input.size() + 1), 4, 128);
    } catch (const spec::Unmet&) {
        return 1;
    }
}

spec::Recipe Stream::recipe(std::uint64_t index) const {
    using spec::Size;
    const std::uint64_t seed = inquiry_.request.seed;
    // Each lane has its own indexes, so that no two inputs share a profile.
    constexpr std::uint64_t apart = std::uint64_t{1} << 40;
    if (lane_ == Lane::small && next_ > 0 && index % 3 == 0 && bytes_ < next_ * largest_parent)
        return {seed, apart + index, Size::small, false, largest_input, 32 << index / 3 % 3};
    if (lane_ == Lane::small)
        return {seed, apart + index, index % 3 == 2 ? Size::small : Size::tiny, false, largest_input};
    // Hundreds are enough for exponential growth to show, and ten thousand for quadratic time. Both are cheap enough
    // to try hundreds of shapes.
    if (lane_ == Lane::ramp)
        return {seed,          2 * apart + index,
                Size::medium,  false,
                largest_input, index % 96 == 48 ? std::nullopt : std::optional(index % 3 == 0 ? 12'000 : 800)};
    return {seed, index, index % 7 == 6 ? Size::large : Size::max, index >= 2 && index % 5 % 2 == 0, largest_input};
}

Candidate Stream::from_program(Worker& worker, std::uint64_t index) const {
    const spec::Spec& spec = inquiry_.cast.spec;
    const auto invalid = [](std::string text, const Message& why) {
        return Candidate{{std::move(text)}, Dismissal{Dismissal::Kind::invalid, why}};
    };
    std::string input;
    try {
        input = worker.supply.from_program(inquiry_.request.seed, index);
    } catch (const Error& crash) {
        return invalid(crash.what(), describe(crash));
    }
    if (const auto fault = spec ? spec::validate(spec, input) : std::nullopt)
        return invalid(input, at_line(fault->place->line, fault->cause));
    return {{spec ? *spec::tidy(spec, input) : std::move(input)}};
}

Candidate Stream::make(Worker& worker, std::uint64_t index) const {
    const spec::Spec& spec = inquiry_.cast.spec;
    if (lane_ == Lane::program) return from_program(worker, index);
    // Random inputs often all answer "No". The neighbours of one that did not are more likely to be of interest.
    spec::Random random(inquiry_.request.seed + 1, index);
    if (next_ > 0 && !parents_.empty() && random.one_in(4))
        if (auto child = spec::mutate(spec, parents_[random.below(parents_.size())], random))
            return {{std::move(*child)}};
    const spec::Recipe wanted = index - next_ < favoured_.size() ? favoured_[index - next_].recipe : recipe(index);
    spec::Generated made = worker.supply.from_spec(wanted);
    return {{.input = std::move(made.text), .recipe = wanted}, std::nullopt, made.cut_to_fit};
}

void Stream::refill(const std::function<bool()>& has_time) {
    std::vector<std::variant<Candidate, spec::Unmet>> batch(batch_size());
    batch.resize(share_out(inquiry_.workers, batch.size(), [&](Worker& worker, std::size_t i) {
        try {
            batch[i] = make(worker, next_ + i);
        } catch (const spec::Unmet& error) {
            batch[i] = error;
        }
        return std::holds_alternative<Candidate>(batch[i]) && has_time();
    }));
    const bool first = next_ == 0;
    next_ += batch.size();

    favoured_.clear();
    for (auto& made : batch) {
        if (const auto* error = std::get_if<spec::Unmet>(&made)) {
            failure = *error;
            break;
        }
        auto& candidate = std::get<Candidate>(made);
        bytes_ += candidate.trial.input.size();
        stale_ = inquiry_.seen.add(candidate.trial.input) ? 0 : stale_ + 1;
        if (stale_ > 0) continue;
        ++fresh_;
        ready.push_back(std::move(candidate));
    }

    // Shrinking is slow where each run takes seconds, so the very first failure had better be a short one.
    if (first && lane_ == Lane::small) std::ranges::sort(ready, {}, words_then_text);
}

void Stream::favour(const Favourite& favourite) {
    favoured_.insert(
        std::ranges::upper_bound(favoured_, favourite.seconds_per_byte, std::greater{}, &Favourite::seconds_per_byte),
        favourite);
    if (favoured_.size() > 2) favoured_.pop_back();
}

void Stream::learn(const Trial& trial) {
    constexpr std::size_t most_parents = 256;
    if (lane_ != Lane::small || trial.input.size() > largest_parent || !inquiry_.evidence.is_new_answer(trial)) return;
    if (parents_.size() < most_parents)
        parents_.push_back(trial.input);
    else
        parents_[replaced_++ % most_parents] = trial.input;
}

} // namespace puri::hunt
