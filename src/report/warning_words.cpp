// What weakens a verdict, in words.

#include "report/notes.hpp"

#include <array>

namespace puri::report {
namespace {

// clang-format off
constexpr auto words = std::to_array<NoteWords>({
    {"nothing-compared", "Answers were not compared, since there is no reference: only crashes and limits were looked for. Give one with --ref; a slow brute force will do.",
     "정답 코드가 없어 답은 비교하지 않고 런타임 에러와 제한만 확인했습니다. --ref로 지정하세요. 느린 완전 탐색도 됩니다."},
    {"no-reference", "Answers were not compared on {0}, since there is no reference: only crashes and limits were looked for. Give one with --ref; a slow brute force will do.",
     "정답 코드가 없어 입력 {0}는 답을 비교하지 않고 런타임 에러와 제한만 확인했습니다. --ref로 지정하세요. 느린 완전 탐색도 됩니다."},
    {"largest-not-run", "The inputs stayed far below the format's bounds, at {0} or less: {1}. Slowness, overflow and short arrays would not have shown.",
     "입력이 최대 크기에 한참 못 미쳤습니다(가장 큰 입력 {0}): {1}. 시간 초과, 오버플로, 배열 크기 부족은 드러나지 않았을 수 있습니다."},
    {"bounds-unknown", "The largest input had {0}, and puri cannot tell how large the format allows. With an input.spec or --spec, and a validator, it makes the largest.",
     "가장 큰 입력이 {0}였고, 얼마나 큰 입력까지 가능한지는 알 수 없습니다. 검증기와 함께 input.spec이나 --spec을 주면 최대 크기 입력도 만듭니다."},
    {"largest-not-compared", "The reference is too slow for the larger inputs, or crashes on them. Answers were compared on inputs of up to {0}.",
     "정답 코드가 큰 입력에서는 너무 느리거나 실패합니다. 답은 {0} 이하의 입력에서만 비교했습니다."},
    {"few-inputs", "The generator {0} repeated its last input in {1} of {2} runs. It has to take its first argument as its seed, and not the clock.",
     "생성기 {0}: {2}번 중 {1}번은 직전과 같은 입력을 만들었습니다. 현재 시각이 아니라 첫 번째 인자를 시드로 써야 합니다."},
    {"odd-tolerance", "A tolerance of {0} accepts nearly any number. Is a minus missing, as in 1e-6?",
     "허용 오차가 {0}이면 거의 모든 수가 정답이 됩니다. 1e-6처럼 마이너스를 붙여야 하는 것은 아닌지 확인하세요."},
    {"file-ignored", "These look like parts of the problem, and were not used: {0}. puri reads problem.yaml, input.spec, ref.*, gen.*, validator.*, checker.* and tests such as test/1.in with test/1.out.",
     "문제의 일부로 보이지만 쓰지 않은 파일이 있습니다: {0}. puri가 읽는 이름은 problem.yaml, input.spec, ref.*, gen.*, validator.*, checker.*, 그리고 test/1.in과 test/1.out 같은 테스트입니다."},
    {"out-of-time", "The check reached its deadline after {0} of {1} saved tests and {2} generated inputs. A larger --budget gives it more time.",
     "저장된 테스트 {1}개 중 {0}개와 생성한 입력 {2}개까지 실행하고 시간이 다 되었습니다. --budget을 늘리면 더 오래 검사합니다."},
    {"shrinking-cut", "Time ran out for shrinking, so a smaller input may fail too.",
     "반례를 줄일 시간이 부족했습니다. 더 작은 반례가 있을 수 있습니다."},
    {"margin-unknown", "There was no time left to see how far past the limit your program is. If it is only just, another machine may let it pass.",
     "제한을 얼마나 넘는지까지 확인할 시간은 없었습니다. 조금 넘는 정도라면 다른 컴퓨터에서는 통과할 수도 있습니다."},
    {"validator-failed", "The validator itself failed on {0}, which says nothing about that input: {1}",
     "검증기 자체가 {0} 입력에서 실패했습니다. 입력이 잘못되었다는 뜻은 아닙니다: {1}"},
    {"reference-suspect", "Your output differs on the input \"{2}\", but there is no verdict on such inputs: the reference {0} overflows or is otherwise undefined there, at its line {1}.",
     "입력 \"{2}\"에서 답이 달랐지만 이런 입력은 판정하지 않았습니다. 정답 코드 {0}의 {1}번째 줄에서 오버플로 등 정의되지 않은 동작이 일어납니다."},
    {"references-disagree", R"(There is no verdict on inputs on which the references disagree. On "{2}", {0} prints "{3}" and {1} prints "{4}".)",
     "정답 코드끼리 답이 다른 입력은 판정하지 않았습니다. 입력 \"{2}\"에서 {0}의 답은 \"{3}\", {1}의 답은 \"{4}\"입니다."},
    {"last-digit", "Only the last digit of a real number differs, so the reference may be the wrong one. Work this input out by hand; then give another reference with --ref, or the problem's tolerance with --tolerance.",
     "실수의 마지막 자리만 다릅니다. 정답 코드 쪽이 틀렸을 수도 있습니다. 이 입력을 직접 계산해 보고, --ref로 다른 정답 코드를 주거나 --tolerance로 허용 오차를 지정하세요."},
    {"several-answers", "Your output has the same items in another order. If the problem allows any order, it is right too, and needs a --checker.",
     "출력한 값은 같고 순서만 다릅니다. 순서가 상관없는 문제라면 이것도 정답이며, --checker가 필요합니다."},
    {"short-hunt", "That is too few inputs to say much. Raise --budget, ask for --tests 1000, or lower the spec's bounds.",
     "판단하기에는 입력이 너무 적습니다. --budget을 늘리거나, --tests 1000을 지정하거나, 명세의 범위를 줄여 보세요."},
    {"no-hunt", "No hunt was possible: it needs a description of the input (input.spec or --spec) and, to compare answers, a reference (ref.* or --ref). `puri new DIR --from SAMPLE` drafts the spec.",
     "반례 탐색은 하지 못했습니다. 입력 형식(input.spec 또는 --spec)과, 답을 비교할 정답 코드(ref.* 또는 --ref)가 필요합니다. `puri new DIR --from 예제`로 명세 초안을 만들 수 있습니다."},
    {"interrupted", "Interrupted: this is only as far as the check came.",
     "중단되었습니다. 여기까지 확인한 결과입니다."},
    {"inputs-cut", "The spec allows inputs of more than 32 MB, and the hunt kept below that. If the statement bounds a total, say so, as in `require sum(n) <= 2e5`.",
     "명세가 32 MB를 넘는 입력을 허용해서 그 이하로만 만들었습니다. 문제에 합의 제한이 있다면 `require sum(n) <= 2e5`처럼 적어 주세요."},
    {"size-not-made", "Some sizes of input could not be made: {0}",
     "일부 크기의 입력은 만들지 못했습니다: {0}"},
    {"invalid-inputs", "{0} of {1} generated inputs were invalid, and dropped. The first: {2}",
     "생성한 입력 {1}개 중 {0}개가 올바르지 않아 버렸습니다. 첫 번째: {2}"},
    {"reference-failed", "The reference failed on {0} of {1} generated inputs, which were dropped. That is right if they break a guarantee of the statement. On the first, \"{3}\", it {2}",
     "생성한 입력 {1}개 중 {0}개는 정답 코드가 실패해서 버렸습니다. 문제가 보장하는 조건에 어긋나는 입력이라면 정상입니다. 첫 번째 실패(입력 \"{3}\"): {2}"},
    {"guessed-spec", "The inputs came from a guessed spec, whose bounds may be far from the statement's. Correct them in input.spec.",
     "추측한 명세로 입력을 만들었으므로 범위가 실제 문제와 다를 수 있습니다. input.spec을 고쳐 주세요."},
    {"validity-unconfirmed", "The validity of this input is unconfirmed: there is no spec and no validator, and shrinking only kept within the bounds seen. Hold it against the statement.",
     "이 입력이 올바른지는 확인되지 않았습니다. 명세도 검증기도 없어, 지금까지 본 범위 안에서만 줄였습니다. 문제의 조건과 직접 대조해 보세요."},
    {"validity-assumed", "The validator accepts this input, but says that it had to assume something which the statement leaves open: {0}",
     "검증기는 이 입력을 받아들이지만, 문제에 없는 조건을 가정했다고 적혀 있습니다: {0}"},
    {"validity-guessed", "The validity of this input rests on a guessed spec. Correct the bounds marked as guesses in input.spec, and remove the marks.",
     "이 입력은 추측한 명세로만 검증했습니다. input.spec에서 추측 표시가 붙은 범위를 고치고 표시를 지우세요."},
    {"shrunk-within-spec", "This input was shrunk within the spec. If the generator keeps a promise that the spec does not state, see that it still holds.",
     "명세가 허용하는 범위에서 줄인 입력입니다. 명세에 없는 조건을 생성기가 보장한다면, 그 조건도 맞는지 확인하세요."},
    {"marginal", "This is marginal: your program is only just past the limit here, and another machine may let it pass.",
     "제한을 아슬아슬하게 넘었습니다. 다른 컴퓨터에서는 통과할 수도 있습니다."},
    {"failed-once", "One run failed, and fresh processes on the same input did not. Your program may depend on memory that it has not set, or on chance.",
     "한 번 실패한 입력이 새 프로세스에서는 통과했습니다. 초기화하지 않은 메모리나 난수에 따라 결과가 달라지는 코드일 수 있습니다."},
    {"hidden-fault", "The answers were right, but a sanitized run found a fault on the input \"{0}\".",
     "답은 맞았지만 새니타이저가 입력 \"{0}\"에서 오류를 찾았습니다."},
    {"input-passes", "Your program passes {0}.",
     "{0} 입력은 통과합니다."},
    {"input-runs", "Your program runs on {0} within the limits; there is no answer to compare with.",
     "{0} 입력은 제한 안에 실행됩니다. 비교할 정답은 없습니다."},
    {"spec-suspect", "The spec rejects the problem's own test {0}, so it may be wrong: {1}",
     "명세가 문제의 테스트({0})를 거부합니다. 명세가 틀렸을 수 있습니다: {1}"},
    {"invalid-test", "Tests that are not valid inputs were skipped, the first being {0}: {1}",
     "올바른 입력이 아닌 테스트는 건너뛰었습니다. 첫 번째는 {0}: {1}"},
    {"test-skipped", "The test {0} was skipped, since the reference {1}",
     "테스트({0})는 정답 코드가 실패해서 건너뛰었습니다: {1}"},
    {"reference-skipped", "Another reference was used, since {0}",
     "다른 정답 코드를 썼습니다: {0}"},
    {"no-usable-reference", "No reference can be used: {0}",
     "쓸 수 있는 정답 코드가 없습니다: {0}"},
    {"own-reference", "The solution is its own reference, so no answer of the hunt can be found wrong.",
     "검사할 코드와 정답 코드가 같은 파일이라, 탐색에서는 틀린 답을 찾을 수 없습니다."},
    {"validator-skipped", "A validator was left out, since it does not work here: {0}",
     "이 환경에서 동작하지 않는 검증기는 건너뛰었습니다: {0}"},
    {"no-checker", "This problem has several right answers but its folder has no checker.cpp, so a right one may be called wrong. Give --checker or --tolerance.",
     "스페셜 저지 문제인데 폴더에 checker.cpp가 없어서 맞는 답도 틀렸다고 나올 수 있습니다. --checker나 --tolerance를 지정하세요."},
    {"lines-not-reached", "No input reached these lines, so they are untested: {0}. Lines were followed on a part of the inputs, of up to {1}.",
     "어떤 입력에서도 실행되지 않아 검사하지 못한 줄: {0}. 줄 단위 추적은 {1} 이하의 일부 입력에서만 했습니다."},
    {"slow-spec", "The spec's condition `{0}` is met element by element, which is slow on long lists. If it means `require {1}`, write that.",
     "명세의 `{0}` 조건은 원소를 하나씩 맞춰야 해서 긴 목록에서는 느립니다. `require {1}` 조건과 같은 뜻이라면 그렇게 쓰세요."},
    {"include-ignored", "The files in include/ are not built with the solution.",
     "include/의 파일은 제출 코드와 함께 빌드되지 않습니다."},
});
// clang-format on

} // namespace

std::span<const NoteWords> warning_words() {
    return words;
}

} // namespace puri::report
