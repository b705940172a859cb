#include "diagnose/diagnose.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace puri::diagnose {

Notes one_for_each_cause(const Notes& hints) {
    constexpr std::string_view memory_faults =
        "index-out-of-range empty-container freed-memory deep-recursion bad-size "
        "bad-argument missing-return int-overflow overflow division-by-zero";
    // A symptom, and the causes that explain it.
    const std::map<std::string_view, std::string_view> explained_by{
        {"likely-overflow", "int-overflow overflow bad-shift"},
        {"bad-address", memory_faults},
        {"aborted", memory_faults},
        {"illegal-instruction", memory_faults},
        {"unsteady", memory_faults},
        {"no-output", "never-called uses-files no-output-file nothing-returned"},
        {"nothing-left", "uses-files no-output-file"},
        {"no-main", "never-called"},
        {"spacing", "kept-newline"},
        {"close-numbers", "negative-zero"},
        {"kept-newline", "prompt never-called uses-files mixed-streams negative-zero int-overflow likely-overflow "
                         "division-by-zero recursion-limit missing-library"}};
    const auto has = [](const Notes& notes, std::string_view code) {
        return std::ranges::count(notes, code, &Note::code) > 0;
    };
    Notes kept;
    for (const Note& hint : hints) {
        const auto causes =
            explained_by.contains(hint.code) ? split_words(explained_by.at(hint.code)) : split_words("");
        const bool explained = std::ranges::any_of(causes, [&](std::string_view cause) { return has(hints, cause); });
        // Two calls that only Windows has are two causes.
        if (!explained && (!has(kept, hint.code) || hint.code == "not-portable")) kept.push_back(hint);
    }
    return kept;
}

} // namespace puri::diagnose
