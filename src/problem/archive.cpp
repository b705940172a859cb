#include "problem/archive.hpp"

#include "problem/listing.hpp"
#include "text/environment.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::problem {
namespace {

/// `path` relative to `folder`. The path as written is tried first, since one problem may be a link to another.
std::optional<fs::path> way_down(const fs::path& folder, const fs::path& path) {
    std::error_code unreadable;
    for (const fs::path& way : {fs::absolute(path).lexically_normal().lexically_relative(folder.lexically_normal()),
                                fs::relative(fs::absolute(path), folder, unreadable)})
        if (!way.empty() && *way.begin() != "..") return way;
    return std::nullopt;
}

} // namespace

fs::path archive_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share") / "archive";
}

bool has_archive() {
    return has_folder(archive_folder());
}

bool is_in_archive(const fs::path& path) {
    return way_down(archive_folder(), path).has_value();
}

bool is_archive_name(const std::string& typed) {
    const std::string start = lower_case(typed.substr(0, 4));
    return start == "boj:" || start == "koi:";
}

std::optional<fs::path> find_in_archive(const std::string& name) {
    std::string path = lower_case(name);
    std::ranges::replace(path, ':', '/');
    fs::path folder = archive_folder() / "testcase" / path;
    if (contains(path, "..") || !has_file(folder / "metadata.yaml")) return std::nullopt;
    return folder;
}

std::optional<std::string> archive_name_of(const fs::path& folder) {
    const auto way = way_down(archive_folder() / "testcase", folder);
    return way ? std::optional(name_at(*way)) : std::nullopt;
}

std::string name_at(const fs::path& path) {
    std::string name = path;
    if (name.ends_with('/')) name.pop_back();
    if (const auto slash = name.find('/'); slash != std::string::npos) name[slash] = ':';
    return name;
}

Error no_archive(const std::string& purpose) {
    return Error(say("{} needs the problem archive, which has not been fetched yet",
                     "{}: 문제 아카이브가 필요한데 아직 받지 않았습니다", visible_head(purpose, 60)),
                 say("run `puri archive update` once", "`puri archive update`를 한 번 실행하세요"));
}

Error not_in_archive(const std::string& name) {
    if (!has_archive()) return no_archive(name);
    return Error(say("the archive has no problem {}", "아카이브에 없는 문제입니다: {}", visible_head(name, 60)),
                 say("`puri list WORDS` searches it, and `puri archive update` fetches new problems.\n"
                     "      Any other problem needs a right solution and the input's format, as in\n"
                     "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'",
                     "문제 찾기는 `puri list 검색어`, 새 문제 받기는 `puri archive update`입니다.\n"
                     "      그 밖의 문제는 다음처럼 정답 코드와 입력 형식을 알려 주세요\n"
                     "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'"));
}

} // namespace puri::problem
