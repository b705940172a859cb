#include "problem/archive.hpp"

#include "problem/leetcode.hpp"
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

Archive archive_of(const std::string& name) {
    return lower_case(name).starts_with("leetcode:") ? Archive::leetcode : Archive::boj;
}

/// With no word, an update fetches Baekjoon's archive only if there is no other.
std::string_view word_for(Archive archive) {
    return archive == Archive::leetcode ? " leetcode" : has_archive(Archive::leetcode) ? " boj" : "";
}

} // namespace

fs::path archive_folder(Archive archive) {
    return user_folder("XDG_DATA_HOME", ".local/share") / (archive == Archive::boj ? "archive" : "leetcode");
}

bool has_archive(Archive archive) {
    return has_folder(archive_folder(archive));
}

bool is_in_archive(const fs::path& path) {
    return way_down(archive_folder(Archive::boj), path) || way_down(archive_folder(Archive::leetcode), path);
}

bool is_archive_name(const std::string& typed) {
    return is_among(lower_case(typed.substr(0, typed.find(':') + 1)), "boj: koi: leetcode:");
}

std::optional<fs::path> find_in_archive(const std::string& name) {
    if (archive_of(name) == Archive::leetcode) return leetcode_folder(name.substr(name.find(':') + 1));
    std::string path = lower_case(name);
    std::ranges::replace(path, ':', '/');
    fs::path folder = archive_folder(Archive::boj) / "testcase" / path;
    if (contains(path, "..") || !has_file(folder / "metadata.yaml")) return std::nullopt;
    return folder;
}

std::optional<std::string> archive_name_of(const fs::path& folder) {
    const auto way = way_down(archive_folder(Archive::boj) / "testcase", folder);
    return way ? std::optional(name_at(*way)) : leetcode_name_of(folder);
}

std::string name_at(const fs::path& path) {
    std::string name = path;
    if (name.ends_with('/')) name.pop_back();
    if (const auto slash = name.find('/'); slash != std::string::npos) name[slash] = ':';
    return name;
}

Error no_archive(const std::string& purpose, Archive archive) {
    return Error(
               say("{} needs the problem archive, which has not been fetched yet",
                   "{}: 문제 아카이브가 필요한데 아직 받지 않았습니다", visible_head(purpose, 60)),
               say("run `puri archive update{}` once", "`puri archive update{}`를 한 번 실행하세요", word_for(archive)))
        .for_want_of({"archive", archive == Archive::boj ? "boj" : "leetcode"});
}

Error not_in_archive(const std::string& name) {
    if (!has_archive(archive_of(name))) return no_archive(name, archive_of(name));
    return Error(say("the archive has no problem {}", "아카이브에 없는 문제입니다: {}", visible_head(name, 60)),
                 say("`puri list WORDS` searches it, and `puri archive update` fetches new problems.\n"
                     "      Any other problem needs a right solution and the input's format, as in\n"
                     "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'",
                     "문제 찾기는 `puri list 검색어`, 새 문제 받기는 `puri archive update`입니다.\n"
                     "      그 밖의 문제는 다음처럼 정답 코드와 입력 형식을 알려 주세요\n"
                     "      --ref brute.py --spec 'n:1..100; a[n]:1..1e9'"));
}

} // namespace puri::problem
