#include "judge/verdict.hpp"

namespace puri::judge {
namespace {

struct Names {
    const char* code;
    const char* en;
    const char* ko;
};

Names names_of(Verdict verdict) {
    switch (verdict) {
    case Verdict::pass: return {"PASS", "pass", "통과"};
    case Verdict::wrong_answer: return {"WA", "wrong answer", "틀렸습니다"};
    case Verdict::runtime_error: return {"RE", "runtime error", "런타임 에러"};
    case Verdict::time_limit: return {"TLE", "time limit exceeded", "시간 초과"};
    case Verdict::output_limit: return {"OLE", "output limit exceeded", "출력 초과"};
    case Verdict::memory_limit: return {"MLE", "memory limit exceeded", "메모리 초과"};
    case Verdict::unsure: return {"UNSURE", "unsure", "판정 보류"};
    default: return {"CE", "compile error", "컴파일 에러"};
    }
}

} // namespace

Verdict verdict_of(const run::Result& result) {
    if (result.rejection) return Verdict::wrong_answer;
    switch (result.ending) {
    case run::Ending::memory_limit: return Verdict::memory_limit;
    case run::Ending::output_limit: return Verdict::output_limit;
    case run::Ending::cpu_limit:
    case run::Ending::wall_limit: return Verdict::time_limit;
    default: return result.ok() ? Verdict::pass : Verdict::runtime_error;
    }
}

std::string_view code_of(Verdict verdict) {
    return names_of(verdict).code;
}

Message name_of(Verdict verdict) {
    return {names_of(verdict).en, names_of(verdict).ko};
}

} // namespace puri::judge
