#include "hunt/search/lane.hpp"

#include <algorithm>

namespace puri::hunt {

bool Lane::idle() const {
    // The last few of a small set of inputs take long to come up by chance, and small ones cost next to nothing.
    const std::size_t patience = source->kind == InputKind::small ? 3000 + 50 * tried : 50 + 4 * tried;
    return given_up() ||
           (ready.empty() && (unmet || repeats_ > patience || (ordered_.empty() && source->available() == 0)));
}

bool Lane::given_up() const {
    return misfits > (source->kind == InputKind::small ? 2000 : source->kind <= InputKind::rising ? 200 : 20);
}

std::size_t Lane::batch_size(std::size_t most) const {
    constexpr std::size_t batch_bytes = 1 << 20;
    constexpr std::size_t least = 4;
    return std::max(least, std::min(batch_bytes * made_ / (bytes_ + 1), most));
}

void Lane::refill(const Workers& workers, std::size_t count, const std::function<bool()>& has_time) {
    for (const std::size_t wanted = std::min(count, source->available()); ordered_.size() < wanted;)
        ordered_.push_back(source->next());
    std::vector<std::variant<std::optional<Candidate>, spec::Unmet>> batch(std::min(count, ordered_.size()));
    batch.resize(workers.share_out(batch.size(), [&](const Worker& worker, std::size_t i) {
        try {
            std::optional<Candidate> made = ordered_[i](worker);
            if (made) made->hash = SeenInputs::hash_of(made->trial.input);
            batch[i] = std::move(made);
            return has_time();
        } catch (const spec::Unmet& error) {
            batch[i] = error;
            return false;
        }
    }));
    for (auto& made : batch) {
        ordered_.pop_front();
        if (const auto* error = std::get_if<spec::Unmet>(&made)) {
            unmet = *error;
            return;
        }
        ++made_;
        if (auto& candidate = std::get<0>(made)) {
            bytes_ += candidate->trial.input.size();
            ready.push_back(std::move(*candidate));
        } else {
            ++repeats_;
        }
    }
}

void Lane::drop_repeats(const SeenInputs& seen) {
    std::unordered_set<std::size_t> waiting;
    std::erase_if(ready, [&](const Candidate& candidate) {
        const bool repeat = seen.contains(candidate.hash) || !waiting.insert(candidate.hash).second;
        repeats_ = repeat ? repeats_ + 1 : 0;
        if (repeat) source->done_with(candidate);
        return repeat;
    });
}

} // namespace puri::hunt
