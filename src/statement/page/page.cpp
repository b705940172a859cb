#include "statement/page/page.hpp"

#include "statement/page/copied.hpp"
#include "statement/phrases.hpp"
#include "text/error.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

#include <utility>

namespace puri::statement {
namespace {

constexpr std::size_t most_page_lines = 50'000;

class Sections {
public:
    explicit Sections(Markup markup) { page_.markup = markup; }

    void add(const Line& line) {
        const std::string_view text = trimmed(line.text);
        const bool is_sample = line.is_verbatim && section_.starts_with("sample");
        const auto heading = is_sample ? std::nullopt : Phrases::named("headings").whole(text);
        if (heading) start(heading->meaning);
        if (section_ == "end") return;
        if (has_story_ || page_.markup == Markup::copied) page_.text += (heading ? "\n" : "") + line.text + '\n';
        // LeetCode's headings part its examples, but those of Programmers would be taken for rows.
        const bool is_example = section_ == "examples" && (!heading || Phrases::named("korean").anywhere(text).empty());
        page_.examples += (is_example ? line.text : "") + '\n';
        if (is_sample)
            add_to_sample(line.text);
        else if (section_ == "sample output" && !page_.samples.empty() && page_.samples.back().output)
            section_ = "other"; // A later block is a picture in the explanation.
        else if (!text.empty() && (!heading || section_ == "story"))
            add_prose(std::string(text), heading.has_value());
    }

    Page finish() {
        std::erase_if(page_.samples, [](const Page::Sample& sample) { return sample.input.empty(); });
        return std::move(page_);
    }

private:
    void start(const std::string& section) {
        if (section_ == "end" || (section == "end" && !has_examples_)) return;
        // On LeetCode these words stand above the values of an example.
        if (section_ == "examples" && (section == "input" || section == "output")) return;
        if (section == "problem" && !has_story_ && page_.constraints.empty()) {
            std::ranges::move(std::exchange(page_.story, {}), std::back_inserter(page_.output));
            page_.text.clear();
        }
        section_ = section == "problem" ? "story" : section;
        has_story_ |= section == "problem";
        has_examples_ |= section == "examples" || section == "sample input";
        if (section == "sample input") page_.samples.emplace_back();
    }

    void add_to_sample(const std::string& line) {
        if (page_.samples.empty()) return;
        Page::Sample& sample = page_.samples.back();
        if (section_ == "sample output" && !sample.output) sample.output.emplace();
        std::string& text = section_ == "sample input" ? sample.input : *sample.output;
        if (!text.empty() || !line.empty()) text += line + '\n';
    }

    void add_prose(std::string text, bool is_heading) {
        if (page_.title.empty() && !has_story_ && section_ == "story")
            if (const auto title = Phrases::named("titles").whole(text)) page_.title = title->groups[1];
        if (section_ == "constraints")
            page_.constraints.push_back(std::move(text));
        else if (section_ == "input")
            page_.input.push_back(std::move(text));
        else if (section_ == "output")
            page_.output.push_back(std::move(text));
        else if (section_ == "story" && (!is_heading || contains(text, ": ")))
            page_.story.push_back(std::move(text));
    }

    Page page_;
    std::string section_ = "story"; ///< A meaning in the table of headings.
    bool has_story_ = false;        ///< A heading has said where the story starts.
    bool has_examples_ = false;
};

void expect_few_lines(const std::string& origin, std::size_t lines) {
    if (lines > most_page_lines)
        throw Error(say("{} has more than {} lines, which is too many for a statement",
                        "{}: {}줄이 넘어서 문제 지문으로 읽을 수 없습니다", visible(origin), most_page_lines));
}

} // namespace

Page page_of(const std::string& origin, std::string_view text) {
    const std::string plain = filled(text, {{"\r\n", "\n"}, {"\r", "\n"}});
    expect_few_lines(origin, std::ranges::count(plain, '\n'));
    const Markup markup = markup_of(plain);
    std::vector<Line> lines = markup == Markup::copied ? lines_of_copy(plain) : lines_of_markup(origin, plain, markup);
    expect_few_lines(origin, lines.size());
    Sections sections(markup);
    for (Line& line : lines) {
        line.text = filled(line.text, {{"\u00a0", " "}, {"\u200b", ""}});
        sections.add(line);
    }
    Page page = sections.finish();
    if (trimmed(page.text).empty())
        for (const Line& line : lines) page.text += line.text + '\n';
    return page;
}

} // namespace puri::statement
