#include "languages/language.hpp"

#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/settings.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace puri::run {
namespace {

using Languages = std::vector<Language>;

Words names_in(const Languages& table) {
    Words names;
    for (const Language& language : table) names.push_back(language.name);
    return names;
}

const Language* named(const Languages& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Language::name);
    return found == table.end() ? nullptr : &*found;
}

Error unknown_language(std::string_view name, const Languages& table) {
    return Error(say("unknown language {}", "알 수 없는 언어: {}", visible(name)),
                 say("use one of {}", "{} 중에서 고르세요", fmt::to_string(fmt::join(names_in(table), ", "))));
}

const Language* with_extension(const Languages& table, const std::string& extension) {
    const auto found = std::ranges::find_if(
        table, [&](const Language& language) { return std::ranges::count(language.extensions, extension) > 0; });
    return found == table.end() ? nullptr : &*found;
}

/// The words of a command or an environment, whose {placeholders} must all be known.
Words template_in(const Yaml& value) {
    const Replacements known{{"{source}", ""}, {"{build}", ""}, {"{class}", ""}, {"{heap_mb}", ""}, {"{stack_kb}", ""}};
    Words words = value.words();
    for (const std::string& word : words) {
        const std::string rest = filled(word, known);
        const auto open = rest.find('{');
        const auto close = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
        if (open != std::string::npos && close != std::string::npos && close > open + 1 && rest[close] == '}')
            throw value.error(
                say("unknown placeholder {}", "알 수 없는 자리 표시자: {}", rest.substr(open, close - open + 1)),
                say("use {{source}}, {{build}}, {{class}}, {{heap_mb}} or {{stack_kb}}",
                    "{{source}}, {{build}}, {{class}}, {{heap_mb}}, {{stack_kb}} 중에서 쓰세요"));
    }
    return words;
}

Words environment_in(const Yaml& value) {
    Words settings = template_in(value);
    for (const std::string& setting : settings)
        if (!contains(setting, '='))
            throw value.error(say("expected NAME=value, found {}", "NAME=value 꼴이 아닙니다: {}", visible(setting)));
    return settings;
}

Words extensions_in(const Yaml& value) {
    Words extensions = value.words();
    for (std::string& extension : extensions)
        if (!extension.starts_with('.')) extension = fmt::format(".{}", extension);
    return extensions;
}

void change(Allowance& allowance, const Yaml& row) {
    row.allow_keys({"time_factor", "extra_seconds", "memory_factor", "least_megabytes"});
    if (const Yaml& value = row["time_factor"]) allowance.time_factor = value.number(0.01, 100);
    if (const Yaml& value = row["extra_seconds"]) allowance.extra_seconds = value.number(0, 100);
    if (const Yaml& value = row["memory_factor"]) allowance.memory_factor = value.number(0.01, 100);
    if (const Yaml& value = row["least_megabytes"]) allowance.least_megabytes = value.number(0, 65536);
}

void change(Language& language, const Yaml& row) {
    if (const Yaml& value = row["extensions"]) language.extensions = extensions_in(value);
    if (const Yaml& value = row["compile"]) language.compile = template_in(value);
    if (const Yaml& value = row["flags"]) language.flags = value.words();
    if (const Yaml& value = row["standards"]) language.standards = value.words();
    if (const Yaml& value = row["run"]) language.run = template_in(value);
    if (const Yaml& value = row["environment"])
        std::ranges::copy(environment_in(value), std::back_inserter(language.environment));
    if (const Yaml& value = row["out_of_memory"]) language.out_of_memory = value.text();
    if (const Yaml& value = row["warm"]) language.warm = value.boolean();
    change(language.allowance, row["allowance"]);
}

/// What a row starts from: the language it is `like`, the one of its own name, or only a `family`.
Language basis_of(const Yaml& row, const Languages& table, const Family& family) {
    if (const Yaml& like = row["like"]) {
        const Language* model = named(table, lower_case(like.text()));
        if (model == nullptr) {
            const Error unknown = unknown_language(like.text(), table);
            throw like.error(unknown.cause, unknown.advice);
        }
        return *model;
    }
    if (const Language* same = named(table, lower_case(row.key()))) return *same;
    return {.family = &family};
}

void add_row(Languages& table, const Yaml& row, const Family& family) {
    row.allow_keys({"like", "extensions", "compile", "flags", "standards", "run", "environment", "out_of_memory",
                    "allowance", "warm"});
    Language language = basis_of(row, table, family);
    language.name = lower_case(row.key());
    change(language, row);
    if (language.run.empty() || language.extensions.empty())
        throw row.key_error(say("the new language {} needs `extensions` and `run`, or `like`",
                                "새 언어 {}에는 `extensions`와 `run`, 또는 `like`가 필요합니다", visible(row.key())),
                            say("to change a known language, use its name: {}",
                                "기존 언어를 바꾸려면 그 이름을 쓰세요: {}",
                                fmt::to_string(fmt::join(names_in(table), ", "))));
    std::erase_if(table, [&](const Language& other) { return other.name == language.name; });
    table.insert(table.begin(), std::move(language));
}

/// A language of the judges that has no row in the table.
struct MissingLanguage {
    std::string_view extension;
    std::string_view name;
    std::string_view toolchain;
};

std::optional<MissingLanguage> missing_language_of(const fs::path& file) {
    constexpr std::array<MissingLanguage, 13> all{{{".cs", "C#", "Mono (mono-mcs)"},
                                                   {".d", "D", "ldc"},
                                                   {".hs", "Haskell", "ghc"},
                                                   {".kt", "Kotlin", "kotlin"},
                                                   {".lisp", "Lisp", "sbcl"},
                                                   {".lua", "Lua", "lua5.4"},
                                                   {".ml", "OCaml", "ocaml"},
                                                   {".pas", "Pascal", "fp-compiler"},
                                                   {".php", "PHP", "php-cli"},
                                                   {".pl", "Perl", "perl"},
                                                   {".rb", "Ruby", "ruby"},
                                                   {".scala", "Scala", "scala"},
                                                   {".swift", "Swift", "swiftlang"}}};
    const auto* found = std::ranges::find(all, lower_case(file.extension().native()), &MissingLanguage::extension);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Languages read_languages(const fs::path& settings) {
    Languages table;
    for (const Family* family : built_in_families()) {
        const std::string name(family->traits.rows);
        const Yaml rows = Yaml::parse(name, std::string(asset(name)));
        for (const Yaml& row : rows.entries()) add_row(table, row, *family);
    }
    std::ranges::reverse(table);
    static const Family plain({});
    const Yaml file = read_settings(settings);
    for (const Yaml& row : file["languages"].entries()) add_row(table, row, plain);
    return table;
}

const Languages& languages() {
    static const Languages table = read_languages(settings_file());
    return table;
}

const Language* find_language(const Source& source) {
    if (source.language == scripts_language_name) return &scripts_language();
    if (!source.language.empty()) return named(languages(), source.language);
    const std::string extension = source.file.extension();
    const Language* exact = with_extension(languages(), extension);
    return exact != nullptr ? exact : with_extension(languages(), lower_case(extension));
}

const Language& language_named(std::string_view name) {
    if (const Language* language = named(languages(), lower_case(name))) return *language;
    throw unknown_language(name, languages());
}

bool is_source_name(const fs::path& file) {
    return find_language({file}) != nullptr || missing_language_of(file);
}

const Language& language_of(const Source& source) {
    if (const Language* language = find_language(source)) return *language;
    const std::string file = visible(source.file.native());
    const std::string settings = visible(settings_file().native());
    if (const auto missing = missing_language_of(source.file))
        throw Error(say("{} is in {}, a language that is not set up", "{}: {} 언어가 설정되어 있지 않습니다", file,
                        missing->name),
                    say("install {}, and add a row for it to {}", "{} 설치 후 {}에 그 언어를 추가하세요",
                        missing->toolchain, settings));
    Words extensions;
    for (const Language& language : languages())
        if (std::ranges::count(extensions, language.extensions.front()) == 0)
            extensions.push_back(language.extensions.front());
    throw Error(say("{}: its extension names no language that puri knows", "{}: 확장자로 언어를 알 수 없습니다", file),
                say("use one of {}, or add a language to {}", "{} 중 하나를 쓰거나 {}에 언어를 추가하세요",
                    fmt::to_string(fmt::join(extensions, " ")), settings));
}

} // namespace puri::run
