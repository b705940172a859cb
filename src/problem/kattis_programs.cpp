#include "problem/kattis_programs.hpp"

#include "languages/language.hpp"
#include "problem/listing.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fstream>

namespace puri::problem {
namespace {

bool is_python_2(const fs::path& file) {
    std::string first_line;
    std::getline(std::ifstream(file), first_line);
    return first_line.starts_with("#!") && contains(first_line, "python2");
}

/// The one file to build or start, if the program has one that puri might run.
std::optional<run::Source> program_at(const fs::path& path) {
    for (const char* script : {"build", "run"})
        if (has_file(path / script))
            return run::Source{.file = path / script, .language = std::string(run::scripts_language_name)};
    if (has_file(path / "__main__.py")) return program_at(path / "__main__.py");
    if (has_folder(path)) {
        auto sources = entries_in(path);
        std::erase_if(sources, [](const fs::path& entry) { return !is_source(entry); });
        return sources.size() == 1 ? program_at(sources.front()) : std::nullopt;
    }
    if (!is_source(path) || is_python_2(path)) return std::nullopt;
    return source_at(path);
}

Message what_runs() {
    return say("it is not one source file in a language that puri runs",
               "puri가 실행할 수 있는 언어의 소스 파일 하나가 아닙니다");
}

} // namespace

std::vector<run::Source> kattis_references(const fs::path& package) {
    std::vector<run::Source> references;
    for (const fs::path& entry : entries_in(package / "submissions/accepted"))
        if (auto source = program_at(entry)) references.push_back(std::move(*source));
    return references;
}

std::vector<std::string> kattis_arguments_for(const fs::path& validator, const Yaml& arguments) {
    if (!arguments.is_map()) return arguments.words();
    const fs::path folder = validator.parent_path().filename();
    const bool is_one_file = folder == "input_validators" || folder == "input_format_validators";
    const std::string name = is_one_file ? validator.stem() : folder;
    if (const Yaml& named = arguments["name"]; named && arguments["flags"])
        return fs::path(named.text()).stem() == name ? arguments["flags"].words() : std::vector<std::string>();
    return arguments[name].words();
}

std::vector<judge::JudgeProgram> kattis_input_validators(const fs::path& package, Notes& warnings) {
    std::vector<judge::JudgeProgram> validators;
    for (const char* name : {"input_validators", "input_format_validators"})
        for (const fs::path& entry : entries_in(package / name)) {
            if (auto source = program_at(entry))
                validators.push_back({std::move(*source), judge::Convention::kattis});
            else if (is_source(entry) || has_folder(entry) || entry.extension() == ".ctd" ||
                     entry.extension() == ".viva")
                add(warnings, Note("validator-skipped",
                                   say("{}: {}", "{}: {}", visible(entry.filename().native()), what_runs())));
        }
    return validators;
}

run::Source kattis_output_validator(const fs::path& package) {
    if (const auto source = program_at(package / "output_validator")) return *source;
    std::vector<fs::path> programs;
    for (const char* name : {"output_validator", "output_validators"})
        for (const fs::path& entry : entries_in(package / name))
            if (is_source(entry) || has_folder(entry)) programs.push_back(entry);
    if (programs.size() == 1)
        if (const auto source = program_at(programs.front())) return *source;
    throw Error(say("{}: cannot use the output validator: {}", "{}: 출력 검증기를 쓸 수 없습니다: {}",
                    visible(package.native()),
                    programs.empty() ? say("it is missing", "찾지 못했습니다") : what_runs()));
}

} // namespace puri::problem
