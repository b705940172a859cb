#include "process/channels/file_names.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <climits>

namespace puri::run {

std::optional<Message> FileNames::fault() const {
    for (const std::string& name : {input, output})
        if (name.empty() || name == "." || name == ".." || name.size() > NAME_MAX || contains(name, '/') ||
            visible(name) != name)
            return say("'{}' is not the plain name of a file, without a folder",
                       "'{}': 폴더 없이 파일 이름만 써야 합니다", visible_head(name, 60));
    if (input == output)
        return say("the input and the output need different names", "입력 파일과 출력 파일의 이름은 달라야 합니다");
    return std::nullopt;
}

} // namespace puri::run
