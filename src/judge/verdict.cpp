#include "judge/verdict.hpp"

#include <array>

namespace puri::judge {
namespace {

struct Names {
    const char* code;
    const char* en;
    const char* ko;
};

constexpr std::array<Names, 7> names{{
    {"PASS", "pass", "통과"},
    {"WA", "wrong answer", "틀렸습니다"},
    {"RE", "runtime error", "런타임 에러"},
    {"TLE", "time limit exceeded", "시간 초과"},
    {"OLE", "output limit exceeded", "출력 초과"},
    {"MLE", "memory limit exceeded", "메모리 초과"},
    {"CE", "compile error", "컴파일 에러"},
}};

} // namespace

std::string_view code_of(Verdict verdict) {
    return names.at(static_cast<std::size_t>(verdict)).code;
}

Message name_of(Verdict verdict) {
    const Names& name = names.at(static_cast<std::size_t>(verdict));
    return {name.en, name.ko};
}

} // namespace puri::judge
