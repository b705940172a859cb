#include "cli/commands.hpp"

#include <unistd.h>

namespace puri::cli {

// The listener is a program of its own, because its HTTP library would slow the start of every command.
int listen(const Options& options) {
    const fs::path here = fs::read_symlink("/proc/self/exe").parent_path();
    const fs::path folder = options.file.value_or(".");
    for (const fs::path& listener : {here / "puri-listen", here / "../libexec/puri/puri-listen"})
        execl(listener.c_str(), listener.c_str(), options.lang == Lang::ko ? "ko" : "en", folder.c_str(), nullptr);
    throw Error(say("cannot start puri-listen, which belongs beside puri or in ../libexec/puri",
                    "puri-listen을 실행할 수 없습니다. puri와 같은 폴더나 ../libexec/puri에 있어야 합니다"),
                say("install puri again", "puri를 다시 설치하세요"));
}

} // namespace puri::cli
