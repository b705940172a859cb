#include "report/page.hpp"

#include "text/asset.hpp"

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

std::string html_page(std::string_view title, Lang lang, std::string_view body) {
    return fmt::format(fmt::runtime(asset("report/page.html")), lang == Lang::ko ? "ko" : "en", escape_html(title),
                       asset("report/page.css"), asset("report/steps.css"), body, asset("report/steps.js"));
}

} // namespace puri::report
