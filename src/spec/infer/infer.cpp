#include "spec/infer.hpp"

#include "spec/infer/describe.hpp"
#include "spec/infer/search.hpp"
#include "spec/spec.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::spec {
namespace {

using infer::Corpus;
using infer::Part;

bool accepts_all(const std::string& text, std::span<const std::string> samples) {
    try {
        const Spec spec = parse(text);
        return std::ranges::none_of(samples,
                                    [&](const std::string& sample) { return validate(spec, sample).has_value(); });
    } catch (const Error&) {
        return false;
    }
}

/// The spec for `shape`, if the spec language reads every sample as the shape did.
std::optional<std::string> confirmed(const infer::Shape& shape, const Corpus& corpus,
                                     std::span<const std::string> samples, Widening bounds, Lang lang) {
    for (const bool with_conditions : {true, false})
        if (auto text = infer::describe(shape, corpus, bounds, lang, with_conditions); accepts_all(text, samples))
            return text;
    return std::nullopt;
}

/// Empty lines are kept where they follow a rule, and are otherwise taken for accidents of pasting.
std::optional<std::string> draft_of_cheapest_shape(std::span<const std::string> samples, Widening bounds, Lang lang) {
    constexpr int worth_of_empty_lines = 25;
    const Corpus whole(samples, true);
    const auto exact = infer::cheapest_shape(whole);
    if (std::ranges::any_of(whole.lines, [](const Corpus::Line& line) { return line.width == 0; })) {
        const Corpus packed(samples, false);
        const auto plainer = infer::cheapest_shape(packed);
        if (plainer && (!exact || plainer->cost + worth_of_empty_lines < exact->cost))
            return confirmed(plainer->shape, packed, samples, bounds, lang);
    }
    return exact ? confirmed(exact->shape, whole, samples, bounds, lang) : std::nullopt;
}

} // namespace

Message guess_comment(const Message& grounds) {
    return say("guess: {}", "추측: {}", grounds);
}

Message guess_mark() {
    return say("# guess:", "# 추측:");
}

bool holds_guesses(std::string_view spec) {
    return contains(spec, guess_mark().en) || contains(spec, guess_mark().ko);
}

std::string draft(std::span<const std::string> samples, Widening bounds, Lang lang) {
    const auto holds = [&](auto kind) {
        return std::ranges::any_of(samples,
                                   [&](const std::string& sample) { return std::ranges::any_of(sample, kind); });
    };
    if (holds([](unsigned char c) { return c > '~' || (c < ' ' && c != '\n' && c != '\r' && c != '\t'); }))
        throw Error(say("a spec describes only printable ASCII, and a sample holds other characters",
                        "명세는 출력 가능한 ASCII 문자만 다루는데, 예제에 다른 문자가 있습니다"));
    if (!holds([](char c) { return c > ' '; })) throw Error(say("the samples are empty", "예제가 비어 있습니다"));
    if (auto text = draft_of_cheapest_shape(samples, bounds, lang)) return *text;
    const infer::Shape mere_lines{{.kind = Part::Kind::repeat, .body = {{.kind = Part::Kind::text}}}};
    for (const bool keep_empty_lines : {true, false})
        if (auto text = confirmed(mere_lines, Corpus(samples, keep_empty_lines), samples, bounds, lang)) return *text;
    throw Error(say("puri found no spec that fits the samples", "예제에 맞는 명세를 찾지 못했습니다"));
}

} // namespace puri::spec
