#include "text/files.hpp"

#include "text/amounts.hpp"
#include "text/unicode.hpp"

#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace puri {
namespace {

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

Message reason(int error_number) {
    switch (error_number) {
    case ENOENT: return say("no such file or folder", "그런 파일이나 폴더가 없습니다");
    case EACCES: return say("permission denied", "권한이 없습니다");
    case EISDIR: return say("it is a folder", "파일이 아니라 폴더입니다");
    case EEXIST: return say("it exists, and puri overwrites nothing", "이미 있습니다. puri는 파일을 덮어쓰지 않습니다");
    case ENOSPC: return say("the disk is full", "디스크가 가득 찼습니다");
    case EROFS: return say("the disk is read-only", "읽기 전용 디스크입니다");
    default: return verbatim(std::generic_category().message(error_number));
    }
}

} // namespace

Error cannot_read(const fs::path& path, int error_number) {
    return Error(say("cannot read {}: {}", "{} 읽기 실패: {}", visible(path.native()), reason(error_number)));
}

Error cannot_write(const fs::path& path, int error_number) {
    return Error(say("cannot write {}: {}", "{} 쓰기 실패: {}", visible(path.native()), reason(error_number)));
}

std::string read_bytes(const fs::path& path, std::size_t limit) {
    const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rbe"));
    std::FILE* file = path == "-" ? stdin : opened.get();
    if (file == nullptr) throw cannot_read(path, errno);
    const auto expect_within = [&](std::size_t size) {
        if (size > limit)
            throw Error(say("{} is larger than the limit of {}", "{}: 크기 제한({})을 넘습니다", visible(path.native()),
                            size_text(limit)));
    };
    if (struct stat status{}; opened && fstat(fileno(file), &status) == 0) expect_within(status.st_size);
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file)) {
        expect_within(bytes.size() + got);
        bytes.append(block.data(), got);
    }
    if (std::ferror(file) != 0) throw cannot_read(path, errno);
    return bytes;
}

std::string read_text(const fs::path& path, std::size_t limit) {
    return decode(read_bytes(path, limit));
}

void expect_utf8(const fs::path& file, std::string_view text) {
    if (const std::size_t at = find_malformed(text); at != std::string_view::npos) throw not_utf8(file, text, at);
}

Error not_utf8(const fs::path& file, std::string_view text, std::size_t offset) {
    return Error(place_at(file, text, offset),
                 say("this text is not UTF-8, so puri cannot read it", "UTF-8이 아닌 글자라서 읽을 수 없습니다"),
                 say("save the file as UTF-8: in Notepad, choose Save As and then Encoding.\n"
                     "      For Korean text in CP949 (ANSI), this works too: iconv -f CP949 -t UTF-8 OLD > NEW",
                     "파일을 UTF-8로 저장하세요. 메모장에서는 '다른 이름으로 저장'에서 인코딩을 고릅니다.\n"
                     "      CP949(ANSI) 파일은 이렇게도 바꿀 수 있습니다: iconv -f CP949 -t UTF-8 원본 > 새_파일"));
}

void write_new_file(const fs::path& path, std::string_view content) {
    const File file(std::fopen(path.c_str(), "wbxe"));
    if (!file) throw cannot_write(path, errno);
    const bool written = content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1;
    if (written && std::fflush(file.get()) == 0) return;
    const int why = errno;
    std::remove(path.c_str());
    throw cannot_write(path, why);
}

void make_folders(const fs::path& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure) throw cannot_write(path, failure.value());
}

} // namespace puri
