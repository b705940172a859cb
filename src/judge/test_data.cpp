#include "judge/test_data.hpp"

#include "judge/trusted.hpp"
#include "process/runner.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::judge {

std::string with_judge_line_ends(std::string text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size();) {
        const std::size_t returns = std::min(text.find_first_not_of('\r', at), text.size()) - at;
        if (returns == 0) text[kept++] = text[at++];
        at += returns;
        // Before an LF, any number of CRs are a part of that one line break.
        if (returns > 0 && text[at] != '\n') kept = std::fill_n(&text[kept], returns, '\n') - text.data();
    }
    text.resize(kept);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string load(const Content& content) {
    const auto* file = std::get_if<fs::path>(&content);
    if (file == nullptr) return with_judge_line_ends(std::get<std::string>(content));
    std::string text = read_text(*file);
    expect_utf8(*file, text);
    return with_judge_line_ends(std::move(text));
}

std::string input_of(const Test& test, double deadline) {
    if (const auto* content = std::get_if<Content>(&test.input)) return load(*content);
    const auto& source = std::get<run::Source>(test.input);
    run::Result result = run::Runner(build_trusted(source, say("generator", "생성기"))).run_fresh("", until(deadline));
    if (!result.ok())
        throw Error(say("the generator {} failed: it {}", "생성기 {} 실행 실패: {}", visible(source.file.native()),
                        ending_of(result)));
    return with_judge_line_ends(std::move(result.output));
}

bool lacks_last_line_break(const Test& test) {
    const auto* file = std::get_if<fs::path>(std::get_if<Content>(&test.input));
    const std::string text = file == nullptr ? "" : read_text(*file);
    return !text.empty() && text.back() != '\n' && text.back() != '\r';
}

std::optional<std::string> answer_of(const Test& test) {
    if (!test.answer) return std::nullopt;
    return load(*test.answer);
}

} // namespace puri::judge
