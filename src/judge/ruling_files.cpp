#include "judge/ruling_files.hpp"

#include "judge/trusted.hpp"

namespace puri::judge {

RulingFiles::RulingFiles() {
    make_folders(feedback_folder());
}

run::Program RulingFiles::with_access(run::Program program) const {
    for (run::Command* command : {&program.plain, &program.warm}) {
        command->allow_reading(folder_.path());
        command->allow_writing(feedback_folder());
    }
    return program;
}

std::string RulingFiles::handed_over(const char* name, std::string_view content) const {
    const fs::path file = folder_.path() / name;
    fs::remove(file);
    write_new_file(file, content);
    return file;
}

fs::path RulingFiles::new_feedback() const {
    run::empty_folder(feedback_folder());
    return feedback_folder();
}

std::string RulingFiles::feedback(const char* name) const {
    const fs::path file = feedback_folder() / name;
    return fs::is_regular_file(fs::symlink_status(file)) ? read_bytes(file) : "";
}

std::string RulingFiles::reason_in(const run::Result& result) const {
    constexpr std::size_t most_lines = 5;
    const std::string said = feedback("judgemessage.txt") + '\n' + result.errors;
    return last_words(said.size() > 1 ? said : result.output, most_lines);
}

std::optional<bool> ruling_of(const run::Program& program, Convention convention, const run::Result& result) {
    if (result.ending != run::Ending::exited || result.thread_crashed) return std::nullopt;
    const int code = result.code;
    if (code == accepting_status(convention)) return true;
    // To testlib an output is wrong, badly presented, too long or too short.
    const bool rejects = convention == Convention::kattis
                             ? code == 43
                             : (code == 1 || code == 2 || code == 4 || code == 8) && !threw(program, result);
    return rejects ? std::optional(false) : std::nullopt;
}

} // namespace puri::judge
