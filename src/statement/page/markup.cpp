// HTML, and Markdown with HTML inside it, as lines of text.

#include "statement/page/markup.hpp"

#include "statement/phrases.hpp"
#include "text/error.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <libxml/HTMLparser.h>

#include <utility>

namespace puri::statement {
namespace {

/// libxml2 stops a little deeper, and would drop the rest of the page.
constexpr int most_element_depth = 200;

constexpr std::string_view unseen_elements = "script style head button nav svg noscript template rt";
constexpr std::string_view unseen_classes = "katex-html lang-ja btn btn-copy div-btn-copy MathJax_Preview";
constexpr std::string_view text_elements = "p li ul ol table tr h1 h2 h3 h4 h5 h6 dt dd";
constexpr std::string_view box_elements = "div section article blockquote details summary hr br pre";

std::string_view chars_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool is_unseen(const xmlNode& element) {
    for (const xmlAttr* attribute = element.properties; attribute != nullptr; attribute = attribute->next)
        if (chars_of(attribute->name) == "class" && attribute->children != nullptr)
            for (const std::string_view name : split_words(chars_of(attribute->children->content)))
                if (is_among(name, unseen_classes)) return true;
    // KaTeX keeps each formula's source beside its MathML, and that is what is read.
    const bool is_mathml = element.parent != nullptr && chars_of(element.parent->name) == "semantics";
    return is_mathml ? chars_of(element.name) != "annotation" : is_among(chars_of(element.name), unseen_elements);
}

class PageWriter {
public:
    /// What the elements around a text make of it.
    struct Inside {
        int depth = 0;
        bool markdown = false; ///< No element of HTML has started a paragraph.
        bool verbatim = false;
        bool cell = false;
    };

    explicit PageWriter(const std::string& origin) : origin_(origin) {}

    void add(const xmlNode* node, Inside inside) {
        if (++inside.depth > most_element_depth)
            throw Error(say("{}: its elements nest more than {} deep",
                            "{}: HTML 요소가 {}단계보다 깊게 중첩되어 있습니다", visible(origin_), most_element_depth));
        for (; node != nullptr; node = node->next) {
            if (node->type == XML_TEXT_NODE) add_text(chars_of(node->content), inside);
            if (node->type == XML_ELEMENT_NODE && !is_unseen(*node)) add_element(*node, inside);
        }
    }

    std::vector<Line> finish() {
        end_line();
        return std::move(lines_);
    }

private:
    void add_element(const xmlNode& element, Inside inside) {
        const std::string_view name = chars_of(element.name);
        const bool is_box = is_among(name, text_elements) || is_among(name, box_elements);
        const bool is_code = name == "code" && !inside.verbatim && !inside.cell;
        if (is_box && !inside.cell) end_line();
        inside.markdown &= !is_among(name, text_elements);
        inside.verbatim |= name == "pre";
        const bool is_cell = name == "td" || name == "th";
        if (is_cell && !line_.empty()) line_ += '\t';

        line_ += name == "sup" ? "^{" : name == "sub" ? "_{" : is_code ? "`" : "";
        add(element.children, {inside.depth, inside.markdown, inside.verbatim, inside.cell || is_cell});
        line_ += name == "sup" || name == "sub" ? "}" : is_code ? "`" : "";
        if (is_box && !inside.cell) end_line();
        if (name == "pre") lines_.emplace_back();
    }

    void add_text(std::string_view text, const Inside& inside) {
        for (const char letter : text) {
            if (letter == '\n' && (inside.verbatim || inside.markdown)) {
                is_verbatim_ = inside.verbatim;
                if (inside.verbatim && line_.empty()) lines_.push_back({"", true});
                end_line();
                continue;
            }
            // Spaces stay, since an example's text may hold several. Those that only indent the HTML go.
            const bool is_layout = !inside.verbatim && is_space(letter) && (letter != ' ' || was_broken_);
            if (!is_layout) line_ += std::string(was_broken_ && needs_space() ? " " : "") + letter;
            was_broken_ = is_layout;
            is_verbatim_ = inside.verbatim;
            is_markdown_ |= inside.markdown && !inside.verbatim;
        }
    }

    bool needs_space() const { return !line_.empty() && !is_space(line_.back()); }

    void end_line() {
        if (is_markdown_) line_ = Phrases::named("markdown").rewritten(std::move(line_));
        if (!line_.empty()) lines_.push_back({std::move(line_), is_verbatim_});
        line_.clear();
        is_verbatim_ = is_markdown_ = was_broken_ = false;
    }

    const std::string& origin_;
    std::vector<Line> lines_;
    std::string line_;
    bool is_verbatim_ = false;
    bool is_markdown_ = false;
    bool was_broken_ = false;
};

/// Fenced blocks become <pre>, and a `<` that opens no element becomes text. The rest of Markdown is taken off later.
std::string as_html(std::string_view markdown) {
    std::string html = "<body>";
    std::string prose;
    const auto end_prose = [&] { html += Phrases::named("tags in markdown").rewritten(std::exchange(prose, {})); };
    bool is_fenced = false;
    for (const std::string_view line : split_lines(markdown)) {
        const std::string_view start = trimmed(line);
        if (start.starts_with("```")) {
            if (!is_fenced) prose += Phrases::named("fences").rewritten(std::string(start)) + '\n';
            end_prose();
            html += is_fenced ? "</pre>" : "<pre>";
            is_fenced = !is_fenced;
        } else if (is_fenced) {
            html += filled(line, {{"&", "&amp;"}, {"<", "&lt;"}}) + '\n';
        } else {
            prose.append(line) += '\n';
        }
    }
    end_prose();
    return html;
}

} // namespace

Markup markup_of(std::string_view text) {
    if (trimmed(text).starts_with('<') && contains(text, "</")) return Markup::html;
    return Phrases::named("signs of markdown").whole(text) ? Markup::markdown : Markup::copied;
}

std::string_view extension_for(std::string_view text) {
    const Markup markup = markup_of(text);
    return markup == Markup::html ? ".html" : markup == Markup::markdown ? ".md" : ".txt";
}

std::vector<Line> lines_of_markup(const std::string& origin, std::string_view text, Markup markup) {
    const std::string html = markup == Markup::markdown ? as_html(text) : std::string(text);
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                           HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    PageWriter writer(origin);
    if (page) writer.add(page->children, {.markdown = markup == Markup::markdown});
    return writer.finish();
}

} // namespace puri::statement
