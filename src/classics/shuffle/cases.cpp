#include "classics/shuffle/cases.hpp"

#include <algorithm>
#include <bitset>

namespace puri::shuffle {
namespace {

constexpr std::uint64_t most_cases = 1'000'000'000'000'000'000;
constexpr std::uint64_t most_shuffles = 100'000;

Message about_empty_lines() {
    return say("one empty line ends a case: put one between cases, and none inside a case",
               "빈 줄은 테스트 케이스의 끝을 뜻합니다. 케이스 사이에만 넣고 케이스 안에는 넣지 마세요");
}

} // namespace

Cases::Cases(Scanner& input)
    : input_(input), count_(input.number(say("the number of cases", "테스트 케이스의 수"), 0, most_cases)) {}

bool Cases::next() {
    if (number_ == count_) {
        if (!input_.field().empty()) throw extra_case();
        return false;
    }
    if (!input_.more()) {
        input_.field();
        throw input_.error(say("the first line gives {} as the number of cases, but they end after {}",
                               "첫 줄의 테스트 케이스 수는 {}인데 {}개만 있습니다", count_, number_),
                           number_ > 0 ? about_empty_lines() : Message{});
    }
    ++number_;
    const std::uint64_t count = input_.number(say("n (the number of shuffles)", "n(섞기의 수)"), 0, most_shuffles);
    if (count > 100) past_judge_ = verbatim("n ≤ 100");
    shuffles_.clear();
    while (shuffles_.size() < count) shuffles_.push_back(read_shuffle());
    return true;
}

Permutation Cases::read_shuffle() {
    std::array<int, deck_size> numbers{};
    std::bitset<deck_size + 1> seen;
    std::optional<Error> repeat; // Points at the first repeat, and is worded once the missing number is known.
    Message advice;
    for (std::size_t j = 0; j < deck_size; ++j) {
        if (!input_.more()) {
            input_.field();
            throw input_.error(say("shuffle {} of case {} ends after {} of its 52 numbers",
                                   "{1}번 케이스의 {0}번 섞기에 수가 52개 중 {2}개만 있습니다", shuffles_.size() + 1,
                                   number_, j),
                               advice);
        }
        // A column of lone numbers is more likely the rest of the last case's log than a shuffle.
        if (j == 1 && number_ > 1 && shuffles_.empty() && input_.breaks() > 0) advice = about_empty_lines();
        numbers[j] = static_cast<int>(input_.number(position_name_, 1, deck_size));
        if (seen[numbers[j]] && !repeat) repeat = input_.error({}, advice);
        seen[numbers[j]] = true;
    }
    const auto checked = Permutation::from_numbers(numbers);
    if (const auto* flaw = std::get_if<Flaw>(&checked))
        throw Error(*repeat->place,
                    say("shuffle {0} of case {1} is no permutation: {2} is repeated, and {3} is missing",
                        "{1}번 케이스의 {0}번 섞기가 순열이 아닙니다 (중복된 수: {2}, 빠진 수: {3})",
                        shuffles_.size() + 1, number_, numbers[flaw->index], flaw->missing),
                    advice);
    return std::get<Permutation>(checked);
}

bool Cases::log_goes_on() {
    if (!input_.more()) return false;
    if (input_.breaks() < 2) return true;
    // An empty line in the last case is ignored if an extra case after it would still be noticed. With fewer than
    // 52 shuffles it would be: every case holds a 0 or a 52, which is then no valid entry of the log.
    const bool harmless = number_ == count_ && shuffles_.size() < deck_size;
    crossed_gap_ |= harmless;
    return harmless;
}

std::uint32_t Cases::read_entry() try {
    const bool starts_line = input_.breaks() > 0;
    if (starts_line && !shuffles_.empty())
        return static_cast<std::uint32_t>(input_.number(entry_name_, 1, shuffles_.size()));
    input_.field();
    if (starts_line)
        throw input_.error(say("n is 0, so there is no shuffle to apply", "n = 0이므로 적용할 섞기가 없습니다"));
    throw input_.error(say("one number too many on this line: each shuffle has 52, and then each k has its own line",
                           "이 줄에 수가 더 있습니다. 섞기는 수 52개이고, 그 뒤의 k는 한 줄에 하나씩입니다"),
                       number_ < count_ ? about_empty_lines() : Message{});
} catch (const Error&) {
    if (crossed_gap_) throw extra_case(); // What followed the empty line was no log after all.
    throw;
}

/// Returns the number of entries read. It fills the whole span unless the log ends.
std::size_t Cases::fill(std::span<std::uint32_t> room) {
    const LineShape shape{.most = static_cast<std::uint32_t>(shuffles_.size())};
    std::size_t filled = 0;
    while (filled < room.size() && log_goes_on()) {
        const std::size_t count = input_.skim(shape, room.subspan(filled));
        if (count == 0) room[filled++] = read_entry();
        filled += count;
    }
    return filled;
}

bool Cases::read_log(std::vector<std::uint32_t>& log, std::size_t most) {
    constexpr std::size_t piece_size = 2048;
    while (log.size() < most) {
        log.resize(log.size() + piece_size);
        const auto piece = std::span(log).last<piece_size>();
        const std::size_t filled = fill(piece);
        // The input counts from 1. A fixed length lets the compiler vectorise this loop.
        for (std::size_t i = 0; i < piece_size; ++i) --piece[i];
        log.resize(log.size() - (piece_size - filled));
        if (filled < piece_size) return false;
    }
    return true;
}

std::vector<std::uint32_t> Cases::whole_log() {
    std::vector<std::uint32_t> log;
    read_log(log, SIZE_MAX);
    return log;
}

Error Cases::extra_case() const {
    return input_.error(say("the first line gives {0} as the number of cases, but the input goes on after case {0}",
                            "첫 줄의 테스트 케이스 수는 {0}인데 {0}번 케이스 뒤에도 입력이 남아 있습니다", count_),
                        about_empty_lines());
}

std::string deck_text(const Permutation& deck) {
    std::string text;
    for (std::size_t position = 0; position < deck_size; ++position) text += card_name(deck[position]) + "\n";
    return text;
}

} // namespace puri::shuffle
