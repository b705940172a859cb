#include "classics/messi/abbreviation.hpp"
#include "classics/messi/position.hpp"
#include "puri/messi.hpp"

#include <algorithm>
#include <utility>

namespace puri::messi {
namespace {

using Side = judge::Bar::Side;

constexpr unsigned long deepest_shown_whole = 45; // Enough for the judge's largest M.
constexpr int first_steps_shown = 5;
constexpr unsigned long resumed_depth = 6;

std::string name_of(unsigned long depth) {
    return fmt::format("messi({})", depth);
}

/// part / whole, for numbers too large for a double.
double share(const mpz_class& part, const mpz_class& whole) {
    return mpz_class(part * 1000 / whole).get_d() / 1000;
}

/// A copy of messi(depth) within some stretch of the shout. Depth 0 stands for the word "Gimossi".
struct Part {
    std::size_t start;
    unsigned long depth;
};

/// The part of `resumed_depth`, or one less, that holds stretch[offset] or ends just before it. A descent of millions
/// of steps would take hours, but its end can be rebuilt from the words nearby, by joining parts into larger ones.
Part part_around(std::string_view stretch, std::size_t offset) {
    std::vector<Part> parts;
    for (std::size_t at = 0; at < stretch.size(); ++at)
        if (stretch[at] == 'M' || stretch[at] == 'G') parts.push_back({at, stretch[at] == 'M' ? 1UL : 0UL});
    for (unsigned long depth = 1; depth < resumed_depth; ++depth) {
        std::vector<Part> joined;
        for (std::size_t i = 0; i + 1 < parts.size(); ++i)
            if (parts[i].depth == depth)
                joined.push_back({parts[i].start, parts[i + 1].depth < depth ? depth + 1 : depth});
        parts = std::move(joined);
    }
    return *std::prev(std::ranges::upper_bound(parts, offset, {}, &Part::start));
}

class Descent {
public:
    explicit Descent(const mpz_class& wanted) : wanted_(wanted), position_(wanted), depth_(depth_for(wanted)) {}

    judge::Explanation run() && {
        const bool long_way = depth_ > deepest_shown_whole;
        show_lengths();
        for (int steps = 0; story_.answer.empty(); ++steps) {
            if (depth_ <= 2)
                end_in_word();
            else if (long_way && steps == first_steps_shown)
                skip_ahead();
            else
                descend();
        }
        story_.past_judge = past_judge(wanted_);
        return std::move(story_);
    }

private:
    void stand_in(unsigned long depth) {
        depth_ = depth;
        whole_ = length_of(depth);
        left_ = depth > 1 ? length_of(depth - 1) : 0;
    }

    Message place() {
        return say("character {} (index {})", "{}번째 글자(인덱스 {})", write_(position_), write_(position_ - 1));
    }

    void show_lengths() {
        stand_in(depth_);
        judge::Table table{{{verbatim("N"), say("length L(N)", "길이 L(N)")}}};
        const auto add = [&](unsigned long depth, const mpz_class& length) {
            table.rows.push_back({verbatim(std::to_string(depth)), verbatim(write_(length))});
        };
        const unsigned long listed = depth_ <= 9 ? depth_ : 5;
        for (unsigned long depth = 1; depth <= listed; ++depth) add(depth, length_of(depth));
        if (listed < depth_) {
            table.rows.push_back({verbatim("…"), verbatim("…")});
            add(depth_ - 1, left_);
            add(depth_, whole_);
        }
        table.marked = table.rows.size() - 1;
        Message sentence =
            say("Lengths are enough; the text is never built. The first text long enough for {0} is {1}.",
                "문자열은 만들지 않고 길이만 구합니다. {0}가 처음으로 들어가는 문자열은 {1}입니다.", place(),
                name_of(depth_));
        if (write_(whole_).ends_with(']'))
            sentence += say(" A long number is cut short, with its count of digits in brackets.",
                            " 긴 수는 줄여 쓰고 대괄호 안에 자릿수를 적습니다.");
        story_.steps.push_back({sentence, verbatim("L(1) = 5, L(2) = 13\nL(N) = L(N-1) + 1 + L(N-2)"), table});
    }

    void descend() {
        const mpz_class right = whole_ - left_ - 1;
        judge::Bar bar{
            {name_of(depth_ - 1), write_(left_)}, {name_of(depth_ - 2), write_(right)}, share(left_, whole_)};
        bar.mark = say("M = {} (index {})", "M = {} (인덱스 {})", write_(position_), write_(position_ - 1));
        const Message start = say("In {0}, {1}", "{0}의 {1}는", name_of(depth_), place());
        const std::string m = write_(position_);
        if (position_ <= left_) {
            bar.within = share(2 * position_ - 1, 2 * left_);
            story_.steps.push_back({say("{} lies in the left part, {}. M stays as it is.",
                                        "{} 왼쪽 부분인 {}에 있습니다. M은 그대로입니다.", start, bar.left.name),
                                    verbatim(fmt::format("{} ≤ {}", m, bar.left.length)), bar});
            whole_ = std::exchange(left_, right);
            depth_ -= 1;
        } else if (position_ == left_ + 1) {
            bar.side = Side::space;
            story_.steps.push_back(
                {say("{} is the space between the two parts.", "{} 두 부분 사이의 공백입니다.", start),
                 verbatim(fmt::format("{} = {} + 1", m, bar.left.length)), bar});
            end_on_space(depth_ % 2 == 0 ? "Messi" : "Gimossi");
        } else {
            position_ -= left_ + 1;
            bar.side = Side::right;
            bar.within = share(2 * position_ - 1, 2 * right);
            story_.steps.push_back(
                {say("{} lies in the right part, {}. Take the left part and the space off M.",
                     "{} 오른쪽 부분인 {}에 있습니다. M에서 왼쪽 부분과 공백의 길이를 뺍니다.", start, bar.right.name),
                 verbatim(fmt::format("M = {} - {} - 1 = {}", m, bar.left.length, write_(position_))), bar});
            left_ -= right + 1;
            whole_ = right;
            depth_ -= 2;
        }
    }

    void skip_ahead() {
        constexpr std::size_t reach = 300; // Joining loses up to a part at each end of the stretch.
        const std::string stretch = shout_slice(wanted_ - reach, 2 * reach);
        const Part part = part_around(stretch, reach);
        stand_in(part.depth);
        position_ = reach - part.start + 1;
        if (position_ <= whole_) {
            story_.steps.push_back({say("The descent goes on in the same way, down to {}.",
                                        "같은 방법으로 {}까지 계속 내려갑니다.", name_of(depth_))});
            return;
        }
        story_.steps.push_back({say("The descent goes on in the same way, until M falls between two parts.",
                                    "M이 두 부분 사이에 놓일 때까지 같은 방법으로 계속 내려갑니다.")});
        end_on_space(depth_ % 2 == 1 ? "Messi" : "Gimossi");
    }

    void end_on_space(const std::string& word_before) {
        story_.steps.push_back(
            {say("The descent stops on the space between these two words.", "이 두 단어 사이의 공백에서 멈춥니다."),
             {},
             judge::Word{word_before + " Messi", word_before.size()}});
        conclude(' ', say("the space between two parts", "두 부분 사이의 공백"));
    }

    void end_in_word() {
        const std::string text = base_text(depth_);
        const std::size_t index = position_.get_ui() - 1;
        story_.steps.push_back(
            {say("{0} is short, so just read its {1}.", "{0}의 {1}는 바로 읽을 수 있습니다.", name_of(depth_), place()),
             verbatim(fmt::format("\"{}\"[{}] = '{}'", text, index, text[index])), judge::Word{text, index}});
        conclude(text[index], say("{0} of \"{1}\"", "\"{1}\"의 {0}", place(), text));
    }

    void conclude(char character, const Message& where) {
        story_.answer = answer_for(character);
        const Message outcome = character == ' ' ? say("For a space, the answer is Messi Messi Gimossi.",
                                                       "공백이므로 답은 Messi Messi Gimossi입니다.")
                                                 : say("So the answer is {}.", "따라서 답은 {}입니다.", character);
        story_.conclusion = say("M = {} leads to {}. {}", "M = {}에서 시작해 내려가면 {}에 도착합니다. {}",
                                write_(wanted_), where, outcome);
    }

    const mpz_class& wanted_;
    mpz_class position_; // Within messi(depth_), whose length is whole_, and whose left part's is left_.
    unsigned long depth_;
    mpz_class whole_;
    mpz_class left_;
    Abbreviator write_;
    judge::Explanation story_;
};

} // namespace

judge::Explanation explain(std::string_view input, const std::string& origin) {
    Scanner scanner(origin, input);
    const mpz_class position = read_position(scanner);
    return Descent(position).run();
}

} // namespace puri::messi
