// Reruns C and C++ under the sanitizers, and puts their report into one sentence.

#include "hunt/diagnosis.hpp"
#include "hunt/diagnosis_trace.hpp"
#include "run/runner.hpp"

#include <algorithm>
#include <chrono>

namespace puri::hunt {
namespace {

constexpr auto nowhere = std::string_view::npos;

Message explain_undefined(std::string_view finding) {
    const std::vector<Meaning> meanings{
        {"in type 'int'", say("32-bit integer overflow. Use long long, before the arithmetic is done.",
                              "32비트 정수 오버플로입니다. 계산하기 전에 long long으로 바꾸세요.")},
        {"cannot be represented", say("integer overflow.", "정수 오버플로입니다.")},
        {"out of bounds", say("an index is outside its array.", "인덱스가 배열의 범위를 벗어났습니다.")},
        {"division by zero", say("a divisor is 0.", "0으로 나누었습니다.")},
        {"shift", say("a shift does not fit its type. For more than 31 bits, write 1LL << n.",
                      "시프트 결과가 자료형에 맞지 않습니다. 31비트를 넘으면 1LL << n으로 쓰세요.")},
        {"null pointer",
         say("a null pointer, or an empty container, was used.", "널 포인터나 빈 컨테이너를 썼습니다.")},
        {"without returning a value",
         say("this function ends without its `return`.", "이 함수가 `return` 없이 끝납니다.")},
        {"not a valid value", say("a variable was read before it was set.", "값을 넣지 않은 변수를 읽었습니다.")},
        {"outside the range of representable",
         say("a real number does not fit its integer type.", "실수가 정수 자료형의 범위를 벗어났습니다.")},
        {"", say("undefined behaviour.", "정의되지 않은 동작(UB)입니다.")},
    };
    return say("{} ({})", "{} ({})", meaning_of(finding, meanings), quoted(finding));
}

Message explain_library_assertion(std::string_view assertion) {
    const Message empty = say("an element was taken from an empty container.", "빈 컨테이너에서 원소를 꺼냈습니다.");
    const std::vector<Meaning> meanings{
        {"empty()", empty},
        {"operator[]", say("an index is outside its vector, string or array.",
                           "인덱스가 vector, string 또는 array의 범위를 벗어났습니다.")},
        {"", say("a library function was called with arguments that it does not allow.",
                 "라이브러리 함수에 허용되지 않는 인자를 넘겼습니다.")},
    };
    return meaning_of(assertion, meanings);
}

/// Empty for reports that are about the sanitizer itself, such as its failure to start.
Message explain_address(std::string_view finding) {
    const Message gone =
        say("memory was used after it was freed or its scope ended. A vector that grows moves its elements.",
            "이미 해제되었거나 범위를 벗어난 메모리를 썼습니다. vector는 커질 때 원소를 옮깁니다.");
    const Message outside = say("an index is outside its array.", "인덱스가 배열의 범위를 벗어났습니다.");
    const Message size = say("a size is negative or far too large.", "크기가 음수이거나 지나치게 큽니다.");
    const std::vector<Meaning> meanings{
        {"stack-overflow",
         say("stack overflow: the recursion is too deep or never ends, or a local array is too large.",
             "스택 오버플로: 재귀가 너무 깊거나 끝나지 않습니다. 지역 배열이 너무 커도 생깁니다.")},
        {"buffer-overflow", outside},
        {"buffer-underflow", outside},
        {"use-after", gone},
        {"double-free", say("the same memory was freed twice.", "같은 메모리를 두 번 해제했습니다.")},
        {"attempting free", say("memory was freed that was never allocated.", "할당하지 않은 메모리를 해제했습니다.")},
        {"param-overlap",
         say("a copy overlaps its source. Use memmove.", "복사할 두 영역이 겹칩니다. memmove를 쓰세요.")},
        {"negative-size", size},
        {"requested allocation size", size},
        {"SEGV", say("a pointer or an index leads to memory that is not the program's.",
                     "포인터나 인덱스가 잘못된 메모리를 가리킵니다.")},
        {"FPE", say("a divisor is 0.", "0으로 나누었습니다.")},
    };
    const Message words = meaning_of(finding, meanings);
    if (words.empty()) return {};
    return say("{} ({})", "{} ({})", words,
               quoted(finding.substr(0, std::min(finding.find(" on "), finding.find(": ")))));
}

/// What follows `marker` on the line where it first stands.
std::string_view after(std::string_view errors, std::string_view marker) {
    const auto at = errors.find(marker);
    return at == nowhere ? std::string_view() : line_around(errors.substr(at + marker.size()), 0);
}

Message explain_report(const run::Program& program, std::string_view errors) {
    const std::string_view undefined = after(errors, ": runtime error: ");
    const std::string_view address = after(errors, "ERROR: AddressSanitizer: ");
    if (undefined.empty() && address.empty()) return {};
    const std::size_t offset = (undefined.empty() ? address : undefined).data() - errors.data();
    const auto lines = users_lines(program, errors.substr(line_around(errors, offset).data() - errors.data()));

    Message cause = undefined.empty() ? explain_address(address) : explain_undefined(undefined);
    if (address.starts_with("ABRT")) {
        const auto library = errors.find(": Assertion '");
        cause = library == nowhere ? abort_reason(errors) : explain_library_assertion(line_around(errors, library));
    }
    // Without a line of the user's, a crash is as likely the sanitizer's own.
    return cause.empty() || lines.empty() ? Message{} : at_line(lines.front(), cause);
}

std::optional<Finding> first_finding(run::Program program, std::span<const std::string> inputs, run::Limits limits) {
    constexpr std::chrono::seconds budget(3);
    // Checked code is slower and larger. The stack must overflow before the memory limit is reached.
    program.plain.most_stack_bytes = std::clamp(2 * limits.memory_bytes, 256 * run::megabyte, 1024 * run::megabyte);
    limits.memory_bytes = std::max(3 * program.plain.most_stack_bytes, limits.memory_bytes);
    limits.cpu_seconds = budget.count();
    program.plain.environment.insert(
        program.plain.environment.end(),
        {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:print_legend=0",
         "UBSAN_OPTIONS=print_stacktrace=1"});
    const auto runner = run::plain_runner(program);
    const auto deadline = std::chrono::steady_clock::now() + budget;
    for (std::size_t index = 0; index < inputs.size() && std::chrono::steady_clock::now() < deadline; ++index) {
        const run::Result result = runner->run(inputs[index], limits);
        if (result.ok()) continue;
        if (Message cause = explain_report(program, result.errors); !cause.empty())
            return Finding{index, std::move(cause)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> sanitize(const run::Program& program, std::span<const std::string> inputs,
                                const run::Limits& limits) {
    if (!program.language.is_c_or_cpp() || inputs.empty()) return std::nullopt;
    try {
        auto built = run::build(program.source, run::Flavor::sanitized);
        auto* checked = std::get_if<run::Program>(&built);
        return checked == nullptr ? std::nullopt : first_finding(std::move(*checked), inputs, limits);
    } catch (const Error&) {
        return std::nullopt; // The verdict stands without a diagnosis.
    }
}

} // namespace puri::hunt
