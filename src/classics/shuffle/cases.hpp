#pragma once

#include "judge/built_in.hpp"
#include "puri/shuffle.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace puri::shuffle {

/// Reads an input case by case, and each case's log piece by piece.
class Cases {
public:
    explicit Cases(Scanner& input);

    std::uint64_t count() const { return count_; }

    /// Reads the next case's shuffles; false after the last case. Needs the log before it to have been read.
    bool next();
    const std::vector<Permutation>& shuffles() const { return shuffles_; }

    /// Adds the next entries of this case's log to `log`, as indexes into `shuffles`, until it holds about `most`.
    /// False if the log has ended.
    bool read_log(std::vector<std::uint32_t>& log, std::size_t most);
    /// All the rest of this case's log.
    std::vector<std::uint32_t> whole_log();

    /// The judge's limit that the cases so far exceed.
    const std::optional<Message>& past_judge() const { return past_judge_; }

private:
    Permutation read_shuffle();
    std::size_t fill(std::span<std::uint32_t> room);
    bool log_goes_on();
    std::uint32_t read_entry();
    Error extra_case() const;

    Scanner& input_;
    std::uint64_t count_;
    std::uint64_t number_ = 0;
    std::vector<Permutation> shuffles_;
    bool crossed_gap_ = false;
    std::optional<Message> past_judge_;
    Message position_name_ = say("a position in a shuffle", "섞기의 카드 위치");
    Message entry_name_ = say("k (the shuffle to apply)", "k(적용할 섞기의 번호)");
};

/// The 52 lines for one deck.
std::string deck_text(const Permutation& deck);

judge::Explanation explain(std::string_view input, const std::string& origin);
std::vector<judge::Mistake> mistakes();

} // namespace puri::shuffle
