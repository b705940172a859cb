#include "build/job.hpp"

#include <unicode/unistr.h>

#include <algorithm>

namespace puri::run {

void Job::force_utf8() {
    const auto characters = icu::UnicodeString::fromUTF8(std::exchange(text, {}));
    characters.toUTF8String(text);
}

Command Job::compile_command(const fs::path& folder) const {
    Words words = tools.compile;
    const Words more = flags();
    words.insert(std::ranges::find(words, "{source}"), more.begin(), more.end());
    return command(words, folder);
}

Command Job::command(Words words, const fs::path& folder) const {
    Command step = filled({.words = std::move(words), .sandbox = sandbox}, placeholders(folder));
    step.allow_writing(folder);
    return step;
}

Replacements Job::placeholders(const fs::path& folder) const {
    return {{"{source}", file(folder)}, {"{build}", folder}, {"{class}", main_class}};
}

} // namespace puri::run
