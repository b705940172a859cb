#include "report/check.hpp"
#include "report/step_words.hpp"
#include "report/walkthrough.hpp"
#include "steps/origins.hpp"
#include "steps/value_text.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

namespace puri::report {
namespace {

constexpr std::size_t text_lines = 8;

std::string titled(const Message& title, std::string_view text, const Style& style) {
    const std::string lines = text.empty() ? say("(nothing)\n", "(없음)\n").in(style.lang)
                                           : text_head(text, text_lines, style.width - 4, style.lang);
    return style.bold(title.in(style.lang)) + '\n' + indented(lines);
}

std::string line_label(const steps::Recording& run, std::size_t step, Lang lang) {
    return padded(say("line {}", "{}번 줄", run.line_of(step)).in(lang), 9) + ' ';
}

/// A step's line, and under it what it read and what it made of that.
std::string step_text(const steps::Recording& run, StepWords& words, std::size_t step, const Style& style) {
    const std::string label = line_label(run, step, style.lang);
    const std::size_t margin = display_width(label);
    const std::size_t value_width = style.width / 3;
    std::vector<std::string> reads = words.reads(step, value_width);
    for (const std::size_t returning : run.steps[step].results)
        reads.push_back(fmt::format("{}(…)={}", visible(run.site_of(returning).function),
                                    steps::value_text(run.steps[returning].result, value_width)));
    std::vector<std::string> made = words.rewrites(step, value_width);
    for (const std::size_t variable : run.steps[step].changed)
        made.push_back(words.named_change(step, variable, value_width));
    for (const Message& deed : words.deeds(step, value_width)) made.push_back(deed.in(style.lang));
    const std::string values =
        fmt::format("{} {} {}", visible_head(fmt::to_string(fmt::join(reads, ", ")), 2 * style.width - 4 * margin),
                    made.empty() ? "" : "→", fmt::join(made, ", "));
    return style.dim(label) + steps::fitted(words.code(step), style.width - margin) + '\n' +
           (reads.empty() && made.empty() ? "" : wrapped(values, style.width, std::string(margin + 2, ' ')));
}

} // namespace

Message failure_words(const steps::Walkthrough& walk) {
    if (walk.has_crashed)
        return say("It crashes on line {}.", "{}번 줄에서 비정상 종료합니다.", walk.run.line_of(*walk.failing_step()));
    if (!walk.wrong) return {};
    const std::string word = visible_head(walk.wrong->word, 30);
    const std::string expected = visible_head(walk.wrong->expected, 30);
    if (word == expected) return say("The spacing is wrong at \"{}\".", "\"{}\" 부근의 공백이 정답과 다릅니다.", word);
    if (word.empty())
        return say("The output ends where \"{}\" is expected.", "\"{}\" 출력이 나올 자리에서 출력이 끝납니다.",
                   expected);
    if (expected.empty())
        return say("The output should have ended before \"{}\".", "\"{}\" 앞에서 출력이 끝나야 합니다.", word);
    return say(R"(The first wrong word is "{}", where "{}" is expected.)",
               "처음 틀린 곳의 출력은 \"{}\", 정답은 \"{}\"입니다.", word, expected);
}

std::vector<Message> caveats_of(const steps::Walkthrough& walk) {
    std::vector<Message> caveats;
    if (walk.run.is_cut)
        caveats.push_back(
            say("The steps stop after the first {}, and the program goes on. A smaller input may show them all.",
                "처음 {}단계까지만 기록했고, 프로그램은 그 뒤로도 계속됩니다. 입력이 더 작으면 끝까지 볼 수 있습니다.",
                walk.run.steps.size()));
    if (walk.plain.ending == run::Ending::cpu_limit || walk.plain.ending == run::Ending::wall_limit)
        caveats.push_back(say("The program had not ended after {:.0f} s, and was stopped.",
                              "프로그램이 {:.0f}초가 지나도 끝나지 않아 중단했습니다.", walk.plain.wall_seconds));
    if (!walk.differs) return caveats;
    const Message plainly = walk.plain.ok() ? say("prints \"{}\"", "\"{}\" 출력", visible_head(walk.plain.output, 40))
                                            : say("fails", "비정상 종료");
    caveats.push_back(say(
        "These steps differ from a plain run, which {}. The usual causes are a variable that was never given a value, an "
        "index out of range, an overflow, and chance or the clock.",
        "이 단계들은 그냥 실행한 결과({})와 다릅니다. 흔한 원인은 초기화하지 않은 변수, 범위를 벗어난 인덱스, 오버플로, "
        "난수나 시각입니다.",
        plainly));
    return caveats;
}

std::string failing_steps_text(const steps::Walkthrough& walk, const Style& style) {
    StepWords words(walk);
    if (walk.parting) {
        const std::string label = line_label(walk.run, walk.parting->step, style.lang);
        const std::size_t margin = display_width(label);
        return style.dim(label) + steps::fitted(words.code(walk.parting->step), style.width - margin) + '\n' +
               wrapped(walk.parting->difference.in(style.lang), style.width, std::string(margin + 2, ' '));
    }
    if (!walk.failing_step() || walk.differs) return "";
    std::string text = wrapped(
        say("{} The steps that led there:", "{} 거기에 이른 단계:", failure_words(walk)).in(style.lang), style.width);
    for (const std::size_t step : steps::steps_behind(walk.run, *walk.failing_step()))
        text += step_text(walk.run, words, step, style);
    return text;
}

std::string walkthrough_text(const steps::Walkthrough& walk, const Notes& hints, const Style& style) {
    std::string text = titled(walk.is_call ? say("Call", "호출") : say("Input", "입력"), walk.input, style) + '\n' +
                       table_text(walk, style) + '\n' +
                       titled(walk.is_call ? say("Result", "반환값") : say("Output", "출력"), walk.output, style);
    if (const std::string failing = failing_steps_text(walk, style); !failing.empty()) text += '\n' + failing;
    std::string notes = notes_text({.source = walk.file, .hints = hints}, style);
    for (const Message& caveat : caveats_of(walk))
        notes += wrapped(caveat.in(style.lang), style.width, say("note: ", "참고: ").in(style.lang));
    return notes.empty() ? text : text + '\n' + notes;
}

} // namespace puri::report
