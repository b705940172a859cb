// What a web page puts into code that is copied from it. The mistakes of each language are its Family's.

#include "hints/hints.hpp"
#include "languages/family.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>

namespace puri::hints {
namespace {

using run::Code;

constexpr auto nowhere = std::string_view::npos;

/// Characters that pass for ordinary ones, as ranges from one to another.
struct Lookalike {
    NoteCode<2> code;
    std::vector<std::pair<std::string_view, std::string_view>> ranges;
    bool is_space = false;

    /// The character at the start of `text`, if it is one of these. UTF-8 sorts as its code points do.
    std::string_view match(std::string_view text) const {
        for (const auto& [first, last] : ranges)
            if (const auto start = text.substr(0, first.size()); first <= start && start <= last) return start;
        return {};
    }
};

std::vector<Lookalike> lookalikes() {
    return {
        {"no-break-space", {{"\u00a0", "\u00a0"}, {"\u2007", "\u2007"}, {"\u202f", "\u202f"}}, true},
        {"wide-space", {{"\u2000", "\u2006"}, {"\u2008", "\u200a"}, {"\u3000", "\u3000"}}, true},
        {"zero-width", {{"\u200b", "\u200f"}, {"\u2060", "\u2060"}, {"\ufeff", "\ufeff"}, {"\u00ad", "\u00ad"}}},
        {"curly-quote", {{"\u2018", "\u201f"}, {"\u2032", "\u2033"}}},
        {"full-width", {{"\uff01", "\uff5e"}}},
        {"long-dash", {{"\u2010", "\u2015"}, {"\u2212", "\u2212"}}},
        {"math-sign", {{"\u00d7", "\u00d7"}, {"\u00f7", "\u00f7"}, {"\u2260", "\u2265"}}},
        {"korean-letter", {{"\u3131", "\u318e"}}},
    };
}

/// The first that is not in a comment or between quotes, and how many the whole file holds.
std::optional<Note> find_lookalike(const Code& code, const Lookalike& kind) {
    const std::string_view text = code.text();
    std::size_t count = 0;
    std::size_t first = nowhere;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] & 0x80) == 0 || kind.match(text.substr(at)).empty()) continue;
        ++count;
        if (code.bare()[at] != ' ') first = std::min(first, at);
    }
    if (first == nowhere) return std::nullopt;
    return Note(kind.code, visible(kind.match(text.substr(first))), count).at(code.line_at(first));
}

/// Three lines in a row that start with numbers which count up, and are not the rows of a table.
std::optional<Note> find_line_numbers(const Code& code) {
    std::size_t run = 0;
    std::size_t start = 0;
    long previous = 0;
    for (std::string_view line : split_lines(code.bare())) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t\u00a0"), line.size()));
        if (line.empty()) continue;
        long number = -1;
        const char* after = std::from_chars(line.data(), line.data() + line.size(), number).ptr;
        const bool numbered = number >= 0 && !line.substr(after - line.data()).starts_with(',');
        run = !numbered ? 0 : run > 0 && number - 1 == previous ? run + 1 : 1;
        previous = number;
        if (run == 1) start = code.offset_of(line);
        if (run == 3) return Note("pasted-line-numbers").at(code.line_at(start));
    }
    return std::nullopt;
}

Notes find_markup(const Code& code) {
    Notes notes;
    std::size_t html = nowhere;
    for (const char* entity : {"&lt;", "&gt;", "&amp;", "&quot;", "&nbsp;"})
        html = std::min(html, code.bare().find(entity));
    if (html != nowhere) add(notes, Note("pasted-html").at(code.line_at(html)));
    if (const auto at = ("\n" + code.text()).find("\n```"); at != nowhere)
        add(notes, Note("pasted-fence").at(code.line_at(at)));
    return notes;
}

} // namespace

Notes compile_error(const run::Source& source, const run::CompileError& error) {
    const run::Family& family = *run::language_of(source).family;
    const Code code(error.text, family.traits.quoting);
    Notes notes;
    for (const Lookalike& kind : lookalikes())
        if (!kind.is_space || !family.traits.any_space) add(notes, find_lookalike(code, kind));
    add(notes, find_line_numbers(code));
    add(notes, find_markup(code));
    add(notes, family.build_mistakes(code, error.log, source.file.filename().native()));
    if (any_is_about(notes, notes::no_main)) add(notes, never_called(code, family.traits));
    return one_for_each_cause(notes);
}

} // namespace puri::hints
