#include "hunt/evidence.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

constexpr std::size_t short_input = 1 << 16;
constexpr std::size_t most_answers = 4096;

std::size_t hash_of(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

} // namespace

void Evidence::record(const Trial& trial) {
    constexpr std::size_t most_examples = 24;
    const std::size_t bytes = trial.input.size();
    ++tally_.tests;
    tally_.most_seconds = std::max(tally_.most_seconds, trial.run.cpu_seconds);
    tally_.most_memory = std::max(tally_.most_memory, trial.run.peak_bytes);
    if (bytes > tally_.largest_bytes) largest_ = trial.input;
    tally_.largest_bytes = std::max(tally_.largest_bytes, bytes);
    // The first few, and then ever more sparsely.
    const std::size_t gap =
        examples_.size() < most_examples / 2 ? 0 : std::size_t{1} << (examples_.size() - most_examples / 2);
    if (bytes <= short_input && examples_.size() < most_examples && tally_.tests >= 8 * gap)
        examples_.push_back(trial.input);
    if (!trial.expected) {
        ++tally_.uncompared;
        return;
    }
    ++compared_;
    tally_.largest_compared_bytes = std::max(tally_.largest_compared_bytes, bytes);
    const std::size_t hash = hash_of(*trial.expected);
    if (answers_.size() < most_answers && !answers_.contains(hash))
        answers_[hash].head = trial.expected->substr(0, 100);
    if (const auto answer = answers_.find(hash); answer != answers_.end()) ++answer->second.times;
}

void Evidence::record_failure(const Trial& trial) {
    constexpr std::size_t most_failures = 64;
    if (trial.input.size() > short_input || trial.run.output.size() > short_input) return;
    if (failures_.size() == most_failures) failures_.erase(failures_.begin() + most_failures / 2);
    failures_.push_back(trial);
}

bool Evidence::is_new_answer(const Trial& trial) const {
    return trial.expected && answers_.size() < most_answers && !answers_.contains(hash_of(*trial.expected));
}

std::optional<std::string> Evidence::usual_answer() const {
    for (const auto& [hash, answer] : answers_)
        if (compared_ >= 20 && answer.times * 100 >= compared_ * 95) return answer.head;
    return std::nullopt;
}

bool SeenInputs::add(std::string_view input) {
    constexpr std::size_t probes = 16;
    const std::size_t hash = hash_of(input);
    const auto mark = static_cast<std::uint32_t>(hash >> 32) | 1;
    for (std::size_t probe = 0;; ++probe) {
        std::uint32_t& slot = table_[(hash + probe) % table_.size()];
        if (slot == mark) return false;
        if (slot != 0 && probe < probes) continue;
        slot = mark;
        return true;
    }
}

} // namespace puri::hunt
