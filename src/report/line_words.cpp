// Why a line is suspected, and what else `why` has found, in words.

#include "report/notes.hpp"

#include <array>

namespace puri::report {
namespace {

// clang-format off
constexpr auto line_table = std::to_array<NoteWords>({
    {"edit-passes", "One small edit to this line makes all {0} inputs pass, in a fresh hunt too. That is no proof that it is right.",
     "이 줄을 조금 고치면 새로 만든 것을 포함해 입력 {0}개를 모두 통과합니다. 정답이라는 증명은 아닙니다."},
    {"edit-mends", "A small edit here mends {0} of {1} failing inputs, and breaks {2} of {3} passing ones.",
     "이 줄을 조금 고치면 틀리던 입력 {1}개 중 {0}개를 통과하지만, 맞던 입력 {3}개 중 {2}개에서 틀립니다."},
    {"edit-then-fails", "A small edit here mends the short failing inputs, but then another fails: {0}.",
     "이 줄을 조금 고치면 짧은 반례는 모두 통과하지만 다른 입력에서 실패합니다({0})."},
    {"runs-on-failures", "It runs on {0} of {1} failing inputs, and on {2} of {3} passing ones.",
     "틀린 입력 {1}개 중 {0}개, 맞은 입력 {3}개 중 {2}개에서 실행됩니다."},
    {"named-by-hint", "The fault shows here.",
     "오류가 드러난 곳입니다."},
    {"prints-it", "It prints, and the hint points at how the answer is held or written.",
     "출력하는 줄입니다. 힌트로 보아 답을 담는 자료형이나 출력 형식이 문제일 수 있습니다."},
    {"declares", "`{0}`, which line {1} uses, is set up here.",
     "{1}번째 줄에서 쓰는 `{0}` 변수를 준비하는 곳입니다."},
    {"time-goes-here", "About {0}% of the time goes here.",
     "실행 시간의 약 {0}%를 여기서 씁니다."},
    {"index-value", "In `{0}` the index is {1}, and the length is {2}.",
     "`{0}`: 인덱스는 {1}, 길이는 {2}입니다."},
    {"zero-divisor", "The divisor `{0}` is 0.",
     "나누는 수 `{0}` 값이 0입니다."},
    {"call-depth", "The calls went more than {0} deep.",
     "함수 호출이 {0}단계보다 깊어졌습니다."},
    {"growth", "The time grows about as {0}: {3} s at {1} = {2}, and {5} s at {1} = {4}. At {1} = {6} that comes to about {7} s, and the limit is {8} s.",
     "실행 시간이 대략 {0}에 비례합니다. {1} = {2}일 때 {3}초, {1} = {4}일 때 {5}초였습니다. {1} = {6}이면 약 {7}초가 걸리는데 제한은 {8}초입니다."},
    {"steep-growth", "The time leaps between {0} = {1} and {0} = {2}, and {0} may be {3}. Look for a loop that never ends, or for a search that solves the same case again and again.",
     "{0} = {1}에서 {0} = {2} 사이에 실행 시간이 폭증하는데, {0} 값은 {3}까지 가능합니다. 끝나지 않는 반복문이나 같은 경우를 거듭 푸는 탐색이 있는지 확인하세요."},
    {"slow-search", "On a list, `{0}` goes through the items one by one. Use a {1}.",
     "리스트에서 `{0}` 연산은 원소를 하나씩 모두 훑습니다. {1} 사용을 권합니다."},
    {"slow-front", "At the front of a list, `{0}` moves all the other items. Use a {1}.",
     "리스트의 맨 앞에서 `{0}` 연산을 하면 나머지 원소를 모두 옮깁니다. {1} 사용을 권합니다."},
    {"slow-copy", "All of `{0}` is copied here each time. Pass it by reference, with &.",
     "여기서 `{0}` 전체를 매번 복사합니다. &를 붙여 참조로 넘기세요."},
    {"slow-length", "`strlen` goes through the whole text each time. Call it once, before the loop.",
     "`strlen`은 매번 문자열 전체를 훑습니다. 반복문 앞에서 한 번만 호출하세요."},
    {"slow-joining", "Adding to a String copies all of it. Use a {0}.",
     "String에 덧붙이면 매번 전체를 복사합니다. {0} 사용을 권합니다."},
    {"slow-output", "`{0}` sends the output on each time. Use {1}.",
     "`{0}` 때문에 출력을 매번 내보냅니다. {1} 사용을 권합니다."},
    {"slow-input", "This way of reading is slow. Use `{0}`.",
     "입력을 읽는 방법이 느립니다. 대신 쓸 것: `{0}`"},
    {"no-small-edit", "None of {0} small edits mends it, so the method itself is probably wrong, or a case is missing.",
     "조금씩 고쳐 본 {0}가지 중에 통과하는 것이 없습니다. 조건이나 경우를 빠뜨렸거나, 풀이 방법이 틀린 것 같습니다."},
    {"failures-share", "All {0} failing inputs have {1}. Of the {3} that pass, {2} do.",
     "틀린 입력 {0}개의 공통점: {1}. 맞은 입력 {3}개 중에서는 {2}개만 그렇습니다."},
    {"edit-unconfirmed", "An edit looked right on the short inputs, but a fresh hunt could not confirm it, so it is not shown.",
     "짧은 입력은 통과하는 수정이 있었지만, 새 탐색으로 확인하지 못해 보여 주지 않습니다."},
    {"lines-not-supported", "puri cannot look for the line at fault in {0}: only in Python, C, C++ and Java.",
     "{0} 코드에서는 틀린 줄을 찾지 못합니다. Python, C, C++, Java만 지원합니다."},
    {"lines-cut", "The search for the line at fault stopped early: {0}",
     "틀린 줄 찾기를 끝까지 하지 못했습니다: {0}"},
});
// clang-format on

} // namespace

std::span<const NoteWords> line_words() {
    return line_table;
}

} // namespace puri::report
