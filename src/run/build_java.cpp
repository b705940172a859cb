#include "run/job.hpp"

namespace puri::run {

void finish_java(const Job& job, Program& program) {
    const Language& language = job.language;
    if (language.compile.empty() || fs::path(language.compile[0]).filename() != "javac") return;
    if (!language.warm || language.run.back() != "{class}") return;
    const fs::path classes = *program.folders.front();
    const fs::path& host = *program.folders.emplace_back(
        installed({{"run/Host.java", "Host.java"}, {"run/Guest.java", "Guest.java"}},
                  {language.compile[0], "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-XDstringConcat=inline",
                   "-d", "{build}", "{build}/Host.java", "{build}/Guest.java"}));
    // The same JVM with the same options, but starting the host, which loads the program's classes by itself.
    program.warm = filled({language.run, language.environment}, {{"{build}", host}, {"{class}", "puri.Host"}});
    program.warm.words.insert(program.warm.words.end(), {classes, job.main_class});
}

} // namespace puri::run
