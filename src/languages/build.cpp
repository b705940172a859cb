#include "build/fork_server.hpp"
#include "build/job.hpp"
#include "code/dialect.hpp"
#include "functions/caller.hpp"
#include "languages/c/precompiled.hpp"
#include "languages/sandbox.hpp"
#include "process/interrupt.hpp"
#include "process/scratch.hpp"
#include "text/constants.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <atomic>
#include <list>
#include <mutex>

namespace puri::run {
namespace {

constexpr std::string_view outline_file = "outline.txt";

/// Lists a file among the builds under way while it lives.
class Listed {
public:
    explicit Listed(const fs::path& file) {
        const std::scoped_lock lock(mutex);
        place_ = files.insert(files.end(), file);
        any_so_far = true;
    }
    Listed(const Listed&) = delete;
    Listed& operator=(const Listed&) = delete;
    ~Listed() {
        const std::scoped_lock lock(mutex);
        files.erase(place_);
    }

    static inline std::mutex mutex;
    static inline std::list<fs::path> files;
    static inline std::atomic<bool> any_so_far = false;

private:
    std::list<fs::path>::iterator place_;
};

/// Whether `command` starts with a program that must be installed, and not with one that the build makes.
bool needs_tool(const Words& command) {
    return !command.empty() && !contains(command[0], "{");
}

Message how_to_install(const std::string& tool) {
    for (const Family* family : built_in_families())
        if (const Traits& traits = family->traits; is_among(tool, traits.tools))
            return say("on Debian or Ubuntu: sudo apt install {}", "Debian, Ubuntu에서는: sudo apt install {}",
                       traits.package.empty() ? tool : traits.package);
    return say("install it, or correct its name in puri's settings.yaml",
               "설치하거나 puri의 settings.yaml에서 이름을 고치세요");
}

void locate_tool(Words& command, const Job& job) {
    if (!needs_tool(command)) return;
    const auto tool = find_tool(command[0]);
    if (!tool)
        throw Error(say("{} needs {}, which is not installed or not on PATH",
                        "{}에 필요한 {} 명령이 설치되어 있지 않거나 PATH에 없습니다", visible(job.source.file.native()),
                        visible(command[0])),
                    how_to_install(command[0]));
    command[0] = *tool;
}

Sandbox sandbox_of(const Job& job) {
    Sandbox sandbox = sandbox_for(job.language);
    // The file is named too, as its folder stays closed if that is the home folder.
    sandbox.readable.insert(sandbox.readable.end(), {fs::absolute(job.source.file), job.users_folder()});
    for (const fs::path& folder : job.source.include_paths) sandbox.readable.push_back(fs::absolute(folder));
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

Job job_for(const Source& source, const std::string& bytes, Flavor flavor) {
    Job job{source, language_of(source), flavor, decode(bytes)};
    if (!source.replacements.empty()) job.text = with_constants(source.file, job.text, source.replacements);
    if (!source.standard.empty()) job.language.standards = {source.standard};
    const Family& family = *job.language.family;
    locate_tool(job.language.compile, job);
    locate_tool(job.language.run, job);
    allow_other_bytes_only_in_comments(job, family);
    family.prepare(job);
    job.own_text = job.text;
    if (source.function) family.caller()->add_call(job, *source.function);
    if (flavor == Flavor::outlined) job.text = job.own_text;
    if (source.confined) job.sandbox = sandbox_of(job);

    // A compiler may go by the extension, so it gets one that is spelled as in the table.
    const Words& extensions = job.language.extensions;
    const std::string extension = source.file.extension();
    const bool well_named = extensions.empty() || std::ranges::count(extensions, extension) > 0;
    const bool built_in = !family.traits.name.empty(); // What another language's tools accept or need is not known.
    const bool as_saved = bytes == job.text || (built_in && bytes == "\xef\xbb\xbf" + job.text);
    if (job.copy_name.empty() &&
        (!well_named || !as_saved || source.altered || (source.snapshot && built_in && !job.stays_in_place)))
        job.copy_name = source.file.stem().native() + (well_named ? extension : extensions[0]);
    if (flavor == Flavor::instrumented) job.copy_name = "instrumented" + extensions[0];
    return job;
}

Key key_for(const Job& job) {
    const Language& language = job.language;
    Key key{language.name,
            fs::absolute(job.source.file),
            job.text,
            job.copy_name,
            std::to_string(static_cast<int>(job.flavor)),
            job.sandbox ? "in the sandbox" : "free",
            language.warm ? "warm" : "plain"};
    for (const Words& words :
         {language.compile, job.flags(), job.preamble, language.standards, language.family->surroundings(job)}) {
        key.push_back(std::to_string(words.size()));
        key.insert(key.end(), words.begin(), words.end());
    }
    for (const Words& command : {language.compile, language.run})
        if (needs_tool(command)) key.push_back(version_stamp(command[0]));
    // Another version of puri may build differently.
    for (const auto& [from, to] : job.source.replacements) key.insert(key.end(), {from, to});
    key.insert(key.end(), {PURI_VERSION, fork_server_version()});
    if (job.flavor != Flavor::normal && job.flavor != Flavor::sanitized) key.push_back(version_stamp("/proc/self/exe"));
    return key;
}

/// In the sandbox a linker cannot change the mode of what it has made.
void make_executable(const fs::path& folder) {
    std::error_code gone;
    for (fs::recursive_directory_iterator at(folder, gone), end; at != end; at.increment(gone))
        fs::permissions(*at, fs::perms::owner_all, fs::perm_options::add, gone);
}

Result compile(const Job& job, const fs::path& folder) {
    if (!job.copy_name.empty()) {
        make_folders(job.file(folder).parent_path());
        write_new_file(job.file(folder), job.text);
    }
    const Listed listed(job.source.file);
    const Family& family = *job.language.family;
    if (job.flavor == Flavor::outlined) {
        const Result result = family.dialect()->parse(job, folder);
        if (!result.ok()) throw does_not_work("parser", result);
        write_new_file(folder / outline_file, result.output);
        return {};
    }
    Result result = family.compile(job, folder);
    if (job.sandbox) make_executable(folder);
    return result;
}

Error broken_tool(const Job& job, const Result& result) {
    Error error = does_not_work(job.language.compile.empty() ? job.language.run[0] : job.language.compile[0], result);
    if (job.sandbox && contains(result.errors, "Permission denied"))
        error.advice =
            say("the sandbox may hide a part of it; if you trust the programs, add --no-sandbox",
                "샌드박스가 그 일부를 가렸을 수 있습니다. 믿을 수 있는 프로그램이라면 --no-sandbox를 붙이세요");
    return error;
}

/// The log of a failed build. Throws an Error where the fault is the machine's or the toolchain's rather than the
/// source's.
std::optional<std::string> error_in(const Result& result, const Job& job, const fs::path& folder) {
    const Family& family = *job.language.family;
    const std::string path = job.source.file;
    if (result.ok()) {
        const auto missing = family.missing_entry(job, folder);
        return missing ? std::optional(path + ": error: " + *missing + '\n') : std::nullopt;
    }
    expect_free_space(result, folder);
    if (result.broke_a_limit()) return path + ": error: the compiler needed more than a minute or 4 GB\n";
    const std::string log = result.output.substr(0, 1 << 16) + result.errors;
    const fs::path file = job.file(folder);
    if (family.traits.log_names_file && !contains(log, file.filename().native()) && !is_link_failure(result))
        throw broken_tool(job, result);
    const std::string from_beside = "../" + file.lexically_relative(temporary_folder()).native(); // As Go prints it.
    return filled(log, {{from_beside, path}, {file, path}, {folder.native() + "/", ""}});
}

Program program_in(const BuildFolder& folder, const Job& job) {
    Program program{job.source, job.language, std::make_shared<std::string>(job.own_text)};
    program.plain = filled({job.language.run, job.language.environment}, job.placeholders(*folder));
    program.traced_name = job.file(*folder).filename();
    program.reads_source = job.copy_name.empty();
    program.prints_coverage = job.flavor == Flavor::instrumented;
    program.folders = {folder};
    job.language.family->finish(job, program);
    if (!job.language.warm) program.warm = {};
    for (Command* command : {&program.plain, &program.warm}) {
        command->sandbox = job.sandbox;
        for (const BuildFolder& built : program.folders) command->allow_reading(*built);
    }
    return program;
}

std::variant<Program, CompileError> build_as(const Source& source, Flavor flavor) {
    if (interrupted()) throw Interrupted();
    const std::string bytes = source.snapshot ? *source.snapshot : read_bytes(source.file, most_source_bytes);
    const Job job = job_for(source, bytes, flavor);
    std::optional<std::string> error;
    const BuildFolder folder = find_current_or_make(key_for(job), [&](const fs::path& empty) -> Dependencies {
        error = error_in(compile(job, empty), job, empty);
        // If the file was saved meanwhile, what was compiled is not what the key stands for.
        if (error || (job.copy_name.empty() && bytes != read_bytes(source.file, most_source_bytes)))
            return std::nullopt;
        return job.language.family->dependencies(job, empty);
    });
    if (error) return CompileError{*error, job.own_text};
    return program_in(folder, job);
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

std::string parse(const Source& source) {
    return read_bytes(*std::get<Program>(build_as(source, Flavor::outlined)).folders.front() / outline_file);
}

std::vector<fs::path> builds_under_way() {
    const std::scoped_lock lock(Listed::mutex);
    return {Listed::files.begin(), Listed::files.end()};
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

void tidy_cache(const std::function<void()>& before_precompiling) {
    if (interrupted() || !Listed::any_so_far) return;
    precompile_headers(before_precompiling);
    Cache().trim();
}

} // namespace puri::run
