#include "languages/build.hpp"

#include "build/failures.hpp"
#include "code/dialect.hpp"
#include "functions/caller.hpp"
#include "languages/family.hpp"
#include "process/interrupt.hpp"
#include "text/constants.hpp"
#include "text/unicode.hpp"

namespace puri::run {
namespace {

constexpr std::string_view outline_file = "outline.txt";

/// What Mono, PHP and Free Pascal read, for which users commonly add a row.
constexpr ToolNeeds other_languages{"/etc/mono /etc/php* /etc/fpc*"};

Error missing_tool(const std::string& tool, const fs::path& source) {
    const Message cause =
        say("{} needs {}, which is not installed or not on PATH",
            "{}에 필요한 {} 명령이 설치되어 있지 않거나 PATH에 없습니다", visible(source.native()), visible(tool));
    for (const Family* family : built_in_families()) {
        if (!is_among(tool, family->traits.tools)) continue;
        const std::string package(family->traits.package.empty() ? tool : family->traits.package);
        return Error(cause, say("on Debian or Ubuntu: sudo apt install {}", "Debian, Ubuntu에서는: sudo apt install {}",
                                package))
            .for_want_of({"package", package});
    }
    return Error(cause, say("install it, or correct its name in puri's settings.yaml",
                            "설치하거나 puri의 settings.yaml에서 이름을 고치세요"));
}

void locate_tool(Words& command, const Job& job) {
    if (!needs_tool(command)) return;
    const auto tool = find_tool(command[0]);
    if (!tool) throw missing_tool(command[0], job.source.file);
    command[0] = *tool;
}

Sandbox sandbox_of(const Job& job) {
    // Tools call each other: a compiler links with cc, and a folder's script may start any language's.
    Words tools{"cc", "as", "ld"};
    std::vector<Toolchain> all(languages().begin(), languages().end());
    all.push_back(job.tools);
    for (const Toolchain& each : all)
        for (const Words& command : {each.compile, each.run})
            if (!command.empty()) tools.push_back(command[0]);
    std::vector needs{other_languages};
    for (const Family* family : built_in_families()) needs.push_back(family->traits.needs);
    const Toolchain& own = job.tools;
    Sandbox sandbox = sandbox_for(tools, own.compile + own.flags + own.run + own.environment, needs);
    // The file is listed besides its folder, since the sandbox never opens the whole home folder.
    sandbox.readable.insert(sandbox.readable.end(), {fs::absolute(job.source.file), job.users_folder()});
    for (const fs::path& folder : job.source.include_paths) sandbox.readable.push_back(fs::absolute(folder));
    sandbox.readable.insert(sandbox.readable.end(), job.source.needed.begin(), job.source.needed.end());
    if (job.support) sandbox.readable.push_back(*job.support);
    return sandbox;
}

/// Korean editors often save in CP949. Such text would be garbled in the output, and the verdict would be wrong.
/// The comments of a language from the settings are not known, so its source is left alone.
void allow_other_bytes_only_in_comments(Job& job, const Family& family) {
    if (find_malformed(job.text) == std::string::npos || family.traits.name.empty() ||
        family.declares_encoding(job.text))
        return;
    if (const auto at = Code(job.text, family.traits.quoting).find_harmful_bytes())
        throw not_utf8(job.source.file, job.text, *at);
    if (family.traits.needs_utf8) job.force_utf8();
}

Job job_for(const Source& source, const Language& language, const std::string& bytes, Flavor flavor) {
    const Family& family = *language.family;
    const bool built_in = !family.traits.name.empty(); // What another language's tools accept or print is not known.
    Job job{.source = source, .tools = language, .flavor = flavor, .text = decode(bytes), .log_names_file = built_in};
    if (!source.replacements.empty()) job.text = with_constants(source.file, job.text, source.replacements);
    if (!source.standards.empty()) job.tools.standards = source.standards;
    locate_tool(job.tools.compile, job);
    locate_tool(job.tools.run, job);
    allow_other_bytes_only_in_comments(job, family);
    family.prepare(job);
    job.own_text = job.text;
    if (source.function) family.caller()->add_call(job, *source.function);
    if (flavor == Flavor::outlined) job.text = job.own_text;
    if (source.confined) job.sandbox = sandbox_of(job);

    // A compiler may go by the extension, so it gets one that is spelled as in the table.
    const Words& extensions = job.tools.extensions;
    const std::string extension = source.file.extension();
    const bool well_named = extensions.empty() || std::ranges::count(extensions, extension) > 0;
    const bool as_saved = bytes == job.text || (built_in && bytes == "\xef\xbb\xbf" + job.text);
    if (job.copy_name.empty() &&
        (!well_named || !as_saved || source.altered || (source.snapshot && built_in && !job.stays_in_place)))
        job.copy_name = source.file.stem().native() + (well_named ? extension : extensions[0]);
    if (flavor == Flavor::instrumented) job.copy_name = "instrumented" + extensions[0];
    return job;
}

/// Runs a language's parser in place of its compiler.
class Parser final : public Builder {
public:
    explicit Parser(const Family& family) : family_(family) {}

    Words surroundings(const Job& job) const override { return family_.surroundings(job); }

    Result compile(const Job& job, const fs::path& folder) const override {
        const Result result = family_.dialect()->parse(job, folder);
        if (!result.ok()) throw does_not_work("parser", result);
        write_new_file(folder / outline_file, result.output);
        return {};
    }

    Dependencies dependencies(const Job& job, const fs::path& folder) const override {
        return family_.dependencies(job, folder);
    }

private:
    const Family& family_;
};

Program program_in(const BuildFolder& folder, const Job& job, const Language& language) {
    Program program{{.plain = filled({job.tools.run, job.tools.environment}, job.placeholders(*folder)),
                     .prints_coverage = job.flavor == Flavor::instrumented,
                     .out_of_memory = language.out_of_memory,
                     .dead_thread = std::string(language.family->traits.dead_thread),
                     .channel = job.source.channel,
                     .folders = {folder}},
                    job.source,
                    language,
                    std::make_shared<std::string>(job.own_text)};
    program.reads_source = job.copy_name.empty();
    program.traced_name = job.file(*folder).filename();
    language.family->finish(job, program);
    if (!language.warm) program.warm = {};
    for (Command* command : {&program.plain, &program.warm}) {
        command->sandbox = job.sandbox;
        for (const BuildFolder& built : program.folders) command->allow_reading(*built);
    }
    return program;
}

std::string bytes_of(const Source& source) {
    if (interrupted()) throw Interrupted();
    return source.snapshot ? *source.snapshot : read_bytes(source.file, most_source_bytes);
}

std::variant<Program, CompileError> build_as(const Source& source, Flavor flavor) {
    const std::string bytes = bytes_of(source);
    const Language& language = language_of(source);
    const Job job = job_for(source, language, bytes, flavor);
    auto built = compiled(job, *language.family, bytes);
    if (auto* error = std::get_if<CompileError>(&built)) {
        if (source.function && flavor == Flavor::normal && source.function->is_from_leetcode() && !source.altered)
            language.family->caller()->expect_supplies(visible(source.file.native()), error->log);
        return std::move(*error);
    }
    return program_in(std::get<BuildFolder>(built), job, language);
}

std::optional<Program> build_if_possible(const Source& source, Flavor flavor, bool Traits::* has_flavor) {
    try {
        if (!(language_of(source).family->traits.*has_flavor)) return std::nullopt;
        auto built = build_as(source, flavor);
        auto* program = std::get_if<Program>(&built);
        return program != nullptr ? std::optional(std::move(*program)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::variant<Program, CompileError> build(const Source& source) {
    return build_as(source, Flavor::normal);
}

std::optional<Program> build_sanitized(const Source& source) {
    return build_if_possible(source, Flavor::sanitized, &Traits::has_sanitizers);
}

std::optional<Program> build_instrumented(const Source& source) {
    return build_if_possible(source, Flavor::instrumented, &Traits::has_coverage);
}

std::variant<Program, CompileError> build_rewritten(const Source& source) {
    return build_as(source, Flavor::rewritten);
}

std::variant<Program, CompileError> build_watched(const Source& source) {
    return build_as(source, Flavor::watched);
}

Source altered(Source source, std::string text) {
    source.snapshot = std::make_shared<std::string>(std::move(text));
    source.altered = true;
    return source;
}

Source source_as_built(const Program& program) {
    Source source = program.source;
    if (!program.standard.empty()) source.standards = {program.standard};
    return source;
}

std::string parse(const Source& source) {
    const std::string bytes = bytes_of(source);
    const Language& language = language_of(source);
    const auto built = compiled(job_for(source, language, bytes, Flavor::outlined), Parser(*language.family), bytes);
    return read_bytes(*std::get<BuildFolder>(built) / outline_file);
}

Source with_snapshot(Source source) {
    source.snapshot = std::make_shared<std::string>(read_bytes(source.file, most_source_bytes));
    return source;
}

bool can_build(const Source& source) {
    const Language* language = find_language(source);
    const auto present = [](const Words& command) { return !needs_tool(command) || find_tool(command[0]); };
    return language != nullptr && present(language->compile) && present(language->run);
}

} // namespace puri::run
