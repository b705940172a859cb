#include "problem/titles.hpp"

#include "problem/leetcode.hpp"
#include "problem/listing.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace puri::problem {
namespace {

/// The list lies inside .git, so it is replaced with its clone and is never taken for a file of the user's.
fs::path titles_file(const fs::path& clone) {
    return clone / ".git/puri-titles";
}

std::string title_in(const fs::path& metadata) {
    try {
        return visible(Yaml::read(metadata)["title"].text());
    } catch (const Error&) { // One broken folder should not stop the update.
        return "";
    }
}

void add_lines(const fs::path& root, const fs::path& folder, std::string& lines) {
    for (const fs::path& entry : entries_in(folder)) {
        if (const fs::path metadata = entry / "metadata.yaml"; has_file(metadata))
            lines += fmt::format("{}\t{}\n", visible(name_at(entry.lexically_relative(root))), title_in(metadata));
        else if (!fs::is_symlink(entry))
            add_lines(root, entry, lines);
    }
}

bool is_named(const std::string& name, const std::string& word) {
    if (word.ends_with(':') || word.ends_with('/')) return name.starts_with(word);
    return name == word || name == "boj:" + word || name == "leetcode:" + word || name.starts_with(word + ':') ||
           name.starts_with(word + '/');
}

bool is_in_title(const std::string& title, const std::string& word) {
    const auto squeezed = [](std::string text) {
        std::erase(text, ' ');
        return text;
    };
    return contains(squeezed(folded(title)), squeezed(folded(word)));
}

} // namespace

std::size_t write_titles(Archive archive, const fs::path& clone) {
    std::string lines;
    if (archive == Archive::boj)
        add_lines(clone / "testcase", clone / "testcase", lines);
    else
        for (const auto& [name, title] : leetcode_titles(clone)) lines += fmt::format("{}\t{}\n", name, title);
    write_new_file(titles_file(clone), lines);
    return std::ranges::count(lines, '\n');
}

std::vector<Titled> read_titles() {
    std::string lines;
    for (const Archive archive : {Archive::boj, Archive::leetcode})
        if (const fs::path file = titles_file(archive_folder(archive)); has_file(file)) lines += read_bytes(file);
    std::vector<Titled> problems;
    for (const std::string_view line : split_lines(lines)) {
        const std::size_t tab = line.find('\t');
        problems.push_back({std::string(line.substr(0, tab)), std::string(line.substr(tab + 1))});
    }
    return problems;
}

std::string title_of(const std::string& name, const std::vector<Titled>& titles) {
    const auto found = std::ranges::find(titles, name, &Titled::name);
    return found == titles.end() ? "" : found->title;
}

bool matches(const Titled& problem, const std::vector<std::string>& words) {
    return std::ranges::all_of(words, [&](const std::string& word) {
        return is_named(problem.name, lower_case(word)) || is_in_title(problem.title, word);
    });
}

std::string folded(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString whole =
        icu::Normalizer2::getNFCInstance(status)->normalize(icu::UnicodeString::fromUTF8(text), status);
    std::string result;
    return whole.foldCase().toUTF8String(result);
}

std::string letters_of(std::string_view text) {
    const icu::UnicodeString all = icu::UnicodeString::fromUTF8(folded(text));
    icu::UnicodeString letters;
    for (std::int32_t i = 0; i < all.length(); ++i)
        if (u_isalnum(all[i]) != 0) letters += all[i];
    std::string result;
    return letters.toUTF8String(result);
}

} // namespace puri::problem
