#include "problem/new_folder.hpp"

#include "build/source.hpp"
#include "spec/infer.hpp"
#include "text/environment.hpp"
#include "text/settings.hpp"
#include "text/yaml.hpp"

#include <algorithm>

namespace puri::problem {

std::string settings_for(const NewProblem& outline) {
    std::string text = "version: 1\n";
    if (!outline.title.empty()) text += fmt::format("title: {}\n", yaml_quoted(outline.title));
    if (!outline.url.empty()) text += fmt::format("url: {}\n", yaml_quoted(outline.url));
    if (const auto& files = outline.files)
        text += fmt::format("files: [{}, {}]\n", yaml_quoted(files->input), yaml_quoted(files->output));
    return text + fmt::format("time_limit: {}  # s\nmemory_limit: {}  # MB\n# tolerance: 1e-6\n", outline.seconds,
                              outline.megabytes);
}

std::string spec_for(const std::vector<std::string>& inputs, Lang lang) {
    if (inputs.empty())
        return say("# An example. Replace it with what the statement's Input section says.\n"
                   "n:1..100     {0} how many\na[n]:1..1e9  {0} n numbers on one line\n",
                   "# 예시입니다. 문제의 입력 설명대로 고쳐 쓰세요.\n"
                   "n:1..100     {0} 수의 개수\na[n]:1..1e9  {0} 한 줄에 n개의 수\n",
                   spec::guess_mark())
            .in(lang);
    return draft_heading(lang) + spec::draft(inputs, spec::Widening::guessed, lang);
}

std::string draft_heading(Lang lang) {
    return say("# Drafted from samples. Correct each guess by the statement, then delete its comment.\n",
               "# 예제로 만든 초안입니다. 추측한 줄을 문제의 조건대로 고친 뒤 그 주석을 지우세요.\n")
        .in(lang);
}

std::optional<Template> users_template() {
    const Yaml settings = read_settings(settings_file());
    const Yaml& named = settings["template"];
    if (!named) return std::nullopt;
    const std::string& path = named.text();
    const fs::path file = path.starts_with("~/") ? fs::path(variable_or_empty("HOME")) / path.substr(2)
                                                 : settings_file().parent_path() / path;
    try {
        return Template{"main" + file.extension().native(), read_bytes(file, run::most_source_bytes)};
    } catch (const Error& error) {
        throw named.error(error.cause);
    }
}

std::optional<fs::path> start_source(const fs::path& folder, const Template& model) {
    fs::path file = folder / model.name;
    if (fs::exists(fs::symlink_status(file))) return std::nullopt;
    write_new_file(file, model.text);
    return file;
}

std::vector<fs::path> save_samples(const fs::path& folder, const std::vector<Sample>& samples) {
    std::vector<fs::path> written;
    int number = 1;
    const auto file = [&](const char* extension) {
        return folder / fmt::format("test/sample-{}.{}", number, extension);
    };
    const auto is_taken = [&](const char* extension) { return fs::exists(fs::symlink_status(file(extension))); };
    make_folders(folder / "test");
    for (const Sample& sample : samples) {
        while (is_taken("in") || is_taken("out") || is_taken("ans")) ++number;
        write_new_file(written.emplace_back(file("in")), sample.input);
        if (sample.answer) write_new_file(written.emplace_back(file("out")), *sample.answer);
    }
    return written;
}

} // namespace puri::problem
