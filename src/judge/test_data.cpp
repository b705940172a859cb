#include "judge/test_data.hpp"

#include "judge/trusted.hpp"
#include "process/runner.hpp"
#include "text/unicode.hpp"

namespace puri::judge {

std::string with_judge_line_ends(std::string text) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return text;
    for (std::size_t i = kept; i < text.size(); ++i)
        if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i];
    text.resize(kept);
    return text;
}

std::string load(const Content& content) {
    const auto* file = std::get_if<fs::path>(&content);
    return with_judge_line_ends(file != nullptr ? read_text(*file) : std::get<std::string>(content));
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

std::optional<std::string> answer_of(const Test& test) {
    if (!test.answer) return std::nullopt;
    return load(*test.answer);
}

} // namespace puri::judge
