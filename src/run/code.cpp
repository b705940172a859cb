#include "run/code.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

namespace puri::run {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_letter(char sign) {
    const auto byte = static_cast<unsigned char>(sign);
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
    const auto at = text.find(closer, from);
    return at == nowhere ? text.size() : at + closer.size();
}

std::size_t comment_length(std::string_view rest, Family family) {
    if (rest.starts_with(family == Family::python ? "#" : "//")) return std::min(rest.find('\n'), rest.size());
    return family != Family::python && rest.starts_with("/*") ? length_through(rest, "*/", 2) : 0;
}

/// 0 for a quote that is never closed, such as a Rust lifetime.
std::size_t literal_length(std::string_view rest, Family family) {
    const bool backticks = family == Family::javascript || family == Family::go;
    if (rest[0] != '"' && rest[0] != '\'' && (rest[0] != '`' || !backticks)) return 0;
    const bool triple =
        rest.starts_with(std::string(3, rest[0])) && (family == Family::python || family == Family::java);
    const std::string_view quote = rest.substr(0, triple ? 3 : 1);
    const bool spans_lines = triple || quote == "`" || (family == Family::rust && quote == "\"");
    for (std::size_t at = quote.size(); at < rest.size() && (spans_lines || rest[at] != '\n'); ++at) {
        if (rest.substr(at).starts_with(quote)) return at + quote.size();
        if (rest[at] == '\\') ++at;
    }
    return 0;
}

bool declares_type(std::string_view word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
}

/// Follows #include lines through the folders where the user's headers may be.
class HeaderSearch {
public:
    HeaderSearch(const Source& source, const Language& language) : folders_(source.include_paths) {
        for (const Words& words : {language.compile, language.flags, source.flags})
            for (auto word = words.begin(); word != words.end(); ++word) {
                const bool apart = *word == "-I" || *word == "-iquote" || *word == "-isystem";
                if (apart && word + 1 != words.end()) folders_.emplace_back(word[1]);
                if (!apart && word->starts_with("-I")) folders_.emplace_back(word->substr(2));
                if (*word == "-include") certain_ = false;
            }
        folders_.push_back(fs::absolute(source.file).parent_path());
    }

    std::optional<Words> from(const fs::path& file, std::string_view text) {
        follow(fs::absolute(file), text);
        return certain_ ? std::optional(found_) : std::nullopt;
    }

private:
    void follow(const fs::path& file, std::string_view text) {
        for (const std::string_view line : split_lines(text)) {
            const auto hash = line.find('#');
            const auto word = line.find_first_not_of(" \t", hash + 1);
            if (hash == nowhere || word == nowhere || !line.substr(word).starts_with("include")) continue;
            const auto open = line.find_first_of("\"<", word);
            if (open == nowhere) {
                certain_ = false;
                continue;
            }
            const std::string_view name = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
            take(file.parent_path(), name);
            for (const fs::path& folder : folders_) take(folder, name);
        }
    }

    void take(const fs::path& folder, std::string_view name) {
        std::error_code absent;
        const fs::path header = fs::canonical(folder / name, absent);
        if (!fs::is_regular_file(header, absent) || !seen_.insert(header).second) return;
        const std::string text = read_bytes(header, most_source_bytes);
        found_.insert(found_.end(), {std::string(name), text});
        follow(folder / name, text);
    }

    std::vector<fs::path> folders_;
    std::set<fs::path> seen_;
    Words found_;
    bool certain_ = true;
};

bool brings_in_rust_files(std::string_view text) {
    const std::string code = bare_code(text, Family::rust);
    const auto tokens = tokens_of(code);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at)
        if ((tokens[at] == "mod" && tokens[at + 2] == ";") ||
            (tokens[at].starts_with("include") && tokens[at + 1] == "!"))
            return true;
    return false;
}

} // namespace

std::string bare_code(std::string_view text, Family family) {
    std::string code(text);
    const auto blank = [&](std::size_t from, std::size_t to) {
        std::replace_if(&code[from], &code[to], [](char sign) { return sign != '\n'; }, ' ');
    };
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t comment = comment_length(text.substr(at), family);
        const std::size_t literal = literal_length(text.substr(at), family);
        if (comment > 0) blank(at, at + comment);
        if (literal > 0) blank(at + 1, at + literal - 1);
        at += std::max({comment, literal, std::size_t{1}});
    }
    return code;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
    std::vector<std::string_view> tokens;
    while (!code.empty()) {
        const auto letters = std::ranges::find_if_not(code, is_letter) - code.begin();
        const std::size_t length = std::max<std::size_t>(letters, 1);
        if (std::isspace(static_cast<unsigned char>(code[0])) == 0) tokens.push_back(code.substr(0, length));
        code.remove_prefix(length);
    }
    return tokens;
}

JavaNames java_names(std::string_view text) {
    const std::string code = bare_code(text, Family::java);
    const auto tokens = tokens_of(code);
    std::string package;
    std::string file_class;
    std::string main_class;
    std::vector<std::string_view> blocks; // For each open brace, the type that it belongs to, if any.
    std::string_view declared;
    bool is_public = false;
    for (auto token = tokens.begin(); tokens.end() - token > 2; ++token) {
        if (*token == "package" && blocks.empty()) {
            for (auto part = token + 1; part != tokens.end() && *part != ";"; ++part) package += *part;
            package += '.';
        } else if (*token == "public" && blocks.empty()) {
            is_public = true;
        } else if (declares_type(*token) && is_letter(token[1][0]) && declared.empty()) {
            declared = token[1];
            if (std::exchange(is_public, false)) file_class = declared;
        } else if (*token == "{") {
            blocks.push_back(std::exchange(declared, {}));
        } else if (*token == "}" && !blocks.empty()) {
            blocks.pop_back();
        } else if (*token == "void" && token[1] == "main" && token[2] == "(" && !blocks.empty()) {
            std::string owner(blocks[0]);
            for (std::size_t depth = 1; depth < blocks.size(); ++depth) owner.append("$").append(blocks[depth]);
            if (main_class.empty() || owner == file_class || (owner == "Main" && main_class != file_class))
                main_class = owner;
        }
    }
    return {(file_class.empty() ? "Main" : file_class) + ".java", main_class.empty() ? "" : package + main_class};
}

std::optional<Words> included_files(const Source& source, const Language& language, std::string_view text) {
    if (language.is_c_or_cpp()) return HeaderSearch(source, language).from(source.file, text);
    if (language.family == Family::rust && brings_in_rust_files(text)) return std::nullopt;
    return Words{};
}

} // namespace puri::run
