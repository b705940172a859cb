#include "report/page.hpp"

#include "text/asset.hpp"

#include <algorithm>

namespace puri::report {

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

std::string whole_words(std::string_view html) {
    std::string kept;
    while (!html.empty()) {
        const std::string_view word = html.substr(0, std::max<std::size_t>(html.find_first_of(" \n"), 1));
        const bool is_ascii = std::ranges::all_of(word, [](unsigned char c) { return c < 0x80; });
        kept += is_ascii ? std::string(word) : fmt::format(R"(<span class="word">{}</span>)", word);
        html.remove_prefix(word.size());
    }
    return kept;
}

std::string html_page(std::string_view title, Lang lang, std::string_view body) {
    return fmt::format(fmt::runtime(asset("report/page.html")), lang == Lang::ko ? "ko" : "en", escape_html(title),
                       asset("report/page.css"), asset("report/steps.css"), body, asset("report/excerpts.js"),
                       asset("report/steps.js"));
}

} // namespace puri::report
