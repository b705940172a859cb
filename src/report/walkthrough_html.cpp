// The steps as a page. assets/run.js draws them.

#include "report/json.hpp"
#include "report/page.hpp"
#include "report/walkthrough.hpp"
#include "text/asset.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

namespace puri::report {
namespace {

template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
    std::string json = "[";
    for (const auto& item : items) json += write(item) + ',';
    if (json.size() > 1) json.pop_back();
    return json + ']';
}

std::string use_json(const steps::Use& use) {
    return fmt::format("[{},{},{}]", use.variable, use.owner, json_list(use.path, json_string));
}

std::string step_json(const steps::Step& step) {
    return fmt::format("[{},{},{},[{}],{},{},[{}],{},{}]", step.site, step.call,
                       step.cause ? static_cast<long>(*step.cause) : -1, fmt::join(step.results, ","),
                       json_list(step.reads, use_json), json_list(step.writes, use_json), fmt::join(step.changed, ","),
                       json_string(step.printed), json_string(step.result));
}

std::string site_json(const steps::Site& site) {
    return fmt::format("[{},{}]", site.line, json_string(site.function));
}

std::string version_json(const steps::Version& version) {
    const auto patch_json = [](const steps::Patch& patch) {
        return fmt::format("[{},{},{}]", patch.offset, patch.length, json_string(patch.text));
    };
    return fmt::format("[{},{}{}]", version.moment, json_list(version.patches, patch_json),
                       version.life ? fmt::format(",{},{}", version.life->call, version.life->owner) : "");
}

std::string variable_json(const steps::Variable& variable) {
    return fmt::format("[{},{},{}]", json_string(variable.name), json_string(variable.function),
                       json_list(variable.versions, version_json));
}

/// The step that printed the wrong word, what it printed before that word, and the word.
std::string wrong_json(const steps::Walkthrough& walk) {
    std::size_t offset = walk.wrong ? walk.wrong->offset : 0;
    for (std::size_t step = 0; walk.wrong && !walk.is_call && step < walk.run.steps.size(); ++step) {
        const std::string& printed = walk.run.steps[step].printed;
        if (offset < printed.size())
            return fmt::format("[{},{},{}]", step, json_string(printed.substr(0, offset)),
                               json_string(walk.wrong->word));
        offset -= printed.size();
    }
    return "null";
}

/// Each {} is filled in by the script.
std::string words_json(Lang lang) {
    // clang-format off
    static constexpr std::pair<std::string_view, Phrase> words[] = { // NOLINT(modernize-avoid-c-arrays)
        {"step", {"Step {} of {}", "{} / {} 단계"}}, {"line", {"line {}", "{}번 줄"}},
        {"read", {"Read", "읽은 값"}}, {"wrote", {"Wrote", "쓴 값"}}, {"printed", {"Printed", "출력"}}, {"returned", {"Returned", "반환"}},
        {"cause", {"Due to", "실행 계기"}}, {"origin", {"Where did this value come from?", "이 값은 어디서 왔을까요?"}},
        {"lastVisit", {"Previous visit of this line", "이 줄의 이전 실행"}}, {"nextVisit", {"Next visit of this line", "이 줄의 다음 실행"}},
        {"lastChange", {"Previous change of {}", "{}의 이전 변화"}}, {"nextChange", {"Next change of {}", "{}의 다음 변화"}},
        {"globals", {"Globals", "전역 변수"}}, {"empty", {"empty", "비어 있음"}}, {"more", {"… {} more", "… {}개 더"}},
        {"top", {"top", "맨 위"}}, {"front", {"front", "앞"}}, {"back", {"back", "뒤"}},
        {"stack", {"stack", "스택"}}, {"queue", {"queue", "큐"}}, {"deque", {"deque", "덱"}}, {"heap", {"heap", "힙"}}, {"set", {"set", "집합"}},
    };
    // clang-format on
    return json_list(words, [&](const auto& word) {
        return fmt::format("[\"{}\",{}]", word.first, json_string(word.second.message().in(lang)));
    });
}

std::string data_json(const steps::Walkthrough& walk, Lang lang) {
    const steps::Recording& run = walk.run;
    const std::string json = fmt::format(R"({{"sites":{},"steps":{},"variables":{},"start":{},"wrong":{},"words":{}}})",
                                         json_list(run.sites, site_json), json_list(run.steps, step_json),
                                         json_list(run.variables, variable_json), walk.failing_step().value_or(0),
                                         wrong_json(walk), words_json(lang));
    return filled(json, {{"<", "\\u003c"}}); // Or a text could end the script.
}

std::string landmark_html(const Message& text, std::optional<std::size_t> step, Lang lang) {
    const std::string button = step ? fmt::format(R"( <button data-step="{}">{}</button>)", *step,
                                                  say("Go to step {}", "{}단계로 가기", *step + 1).in(lang))
                                    : "";
    return fmt::format("<p class=\"landmark\">{}{}</p>\n", whole_words(escape_html(text.in(lang))), button);
}

} // namespace

std::string walkthrough_html(const steps::Walkthrough& walk, Lang lang) {
    std::string landmarks;
    if (walk.failing_step()) landmarks += landmark_html(failure_words(walk), walk.failing_step(), lang);
    if (const auto& parting = walk.parting)
        landmarks +=
            landmark_html(say("Line {}: {}.", "{}번 줄: {}.", walk.run.line_of(parting->step), parting->difference),
                          parting->step, lang);
    for (const Message& caveat : caveats_of(walk)) landmarks += landmark_html(caveat, std::nullopt, lang);
    if (walk.run.steps.empty()) return landmarks;
    const auto in = [&](const Message& words) { return words.in(lang); };
    const auto text_html = [&](std::string_view text) { return escape_html(text_head(text, 200, 400, lang)); };
    return filled(
        asset("report/run.html"),
        {{"{landmarks}", landmarks},
         {"{controls}", controls_html(walk.run.steps.size() - 1, lang)},
         {"{listing}", listing_html(walk.source, [](std::size_t) { return ""; })},
         {"{advice}", in(say("Press a value to see where it came from, or a line to go to its next visit.",
                             "값을 누르면 그 값이 만들어진 단계로, 줄을 누르면 그 줄의 다음 실행으로 갑니다."))},
         {"{undo}", in(say("Go back", "되돌아가기"))},
         {"{calls}", in(say("Calls under way", "진행 중인 호출"))},
         {"{input title}", in(walk.is_call ? say("Call", "호출") : say("Input", "입력"))},
         {"{input}", text_html(walk.input)},
         {"{output title}", in(say("Output so far", "지금까지의 출력"))},
         {"{table}", escape_html(table_text(walk, {lang, false, 100}))},
         {"{data}", data_json(walk, lang)}});
}

std::string walkthrough_page(const steps::Walkthrough& walk, const Notes& hints, Lang lang) {
    const std::string title = visible(walk.file.filename().native());
    return html_page(title, lang,
                     fmt::format("<header><h1>{}</h1></header>\n", escape_html(title)) +
                         notes_html(say("hints", "힌트"), hints, lang) + walkthrough_html(walk, lang),
                     Scripts::with_run);
}

} // namespace puri::report
