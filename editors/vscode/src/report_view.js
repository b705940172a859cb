// What the report says about a finding, from top to bottom.
"use strict";
const { curesFor } = require("./cures");
const { linesAtFault } = require("./repair");
const { say } = require("./words");

/** @import { Result } from "./events" */
/** @import { Change } from "./repair" */
/** @import { Button, Part } from "./view" */
/** @import { Finding } from "./why" */

const NOTES_THAT_WANT_A_REFERENCE = ["nothing-compared", "no-reference"];

/**
 * @param {Finding} finding
 * @returns {[tone: "plain" | "good" | "weak" | "bad", text: string]}
 */
function headingOf({ isRunning, counterexample, result, obstacle, isDenied }) {
  if (obstacle) return ["weak", say("Could not check", "검사하지 못했습니다")];
  if (isDenied) return ["weak", say("No verdict", "판정 없음")];
  const { verdict, text } = result ?? counterexample ?? {};
  if (text) return [verdict === "UNSURE" ? "weak" : "bad", text];
  if (isRunning) return ["plain", say("Looking for an input that fails…", "반례를 찾는 중…")];
  if (!result || result.interrupted) return ["plain", say("Stopped", "중단했습니다")];
  if (verdict !== "PASS") return ["bad", result.summary.at(-1)?.text ?? result.verdict];
  return result.weak ? ["weak", say("Weak pass: little was tested", "약한 통과: 확인한 것이 적습니다")] : ["good", say("Pass: no failure found", "통과: 반례를 찾지 못했습니다")];
}

/**
 * @param {Finding} finding
 * @param {boolean} isOutOfDate
 * @returns {Button[]}
 */
function nextSteps({ uri, result, obstacle, test, savedAs }, isOutOfDate) {
  /** @type {Button[]} */
  const buttons = (obstacle ? curesFor(obstacle, uri) : []).map(({ label }, number) => ({ action: "cure", number, label, isMain: number === 0 }));
  if (result?.weak && result.notes.some(({ code }) => NOTES_THAT_WANT_A_REFERENCE.includes(code))) {
    buttons.push({ action: "reference", label: say("Take a reference from the clipboard", "클립보드에서 정답 코드 가져오기"), isMain: true });
  }
  buttons.push({ action: "again", label: say("Check again", "다시 검사"), isMain: isOutOfDate });
  if (result?.excerpts) buttons.push({ action: "steps", label: say("Show the steps", "한 단계씩 보기") });
  if (test && !savedAs) buttons.push({ action: "save", label: say("Save as a test", "테스트로 저장") });
  return buttons;
}

/**
 * @param {string} question
 * @param {boolean} [isDenied]
 * @returns {Part[]}
 */
function questionOf(question, isDenied) {
  if (isDenied) {
    return [{ kind: "text", text: say("Then this input shows no fault in your code, and puri found no other. That is not a pass: the notes above say what is in doubt.",
      "그렇다면 이 입력은 반례가 아니며, 다른 반례는 찾지 못했습니다. 통과한 것은 아닙니다. 무엇이 불확실한지는 위의 안내를 보세요.") }];
  }
  return [{ kind: "question", text: question }, { kind: "buttons", buttons: [
    { action: "yes", label: say("Yes: find the line", "예, 틀린 줄 찾기") },
    { action: "no", label: say("No", "아니요") },
  ] }];
}

/**
 * The line and what replaces it, without the indentation that they share.
 * @param {Change} change
 * @returns {Part}
 */
function changeOf({ before, after }) {
  const lines = [before, ...(after ? after.split("\n") : [])];
  const indent = Math.min(...lines.map((line) => line.search(/\S|$/)));
  const [old, ...fresh] = lines.map((line) => line.slice(indent));
  return { kind: "change", before: [old], after: fresh };
}

/**
 * @param {Result} result
 * @param {Change[]} repair
 * @returns {Part[]}
 */
function suspectsOf(result, repair) {
  const { suspects = [] } = result;
  const atFault = linesAtFault(result);
  /** @type {(suspect: typeof suspects[number]) => Part[]} */
  const partsOf = ({ line, text, reason }) => [
    { kind: "suspect", link: { action: "line", number: line, label: say(`Line ${line}`, `${line}번 줄`) }, code: text.trim(), reason },
    ...repair.filter((change) => change.line === line).map(changeOf),
  ];
  const likeliest = suspects.filter(({ line }) => atFault.includes(line)).flatMap(partsOf);
  likeliest.push(...repair.filter((change) => !suspects.some(({ line }) => line === change.line)).map(changeOf));
  if (repair.length > 0) likeliest.push({ kind: "buttons", buttons: [{ action: "fix", label: say("Apply the fix", "수정 적용"), isMain: true }] });
  return [
    ...titled(say("The line at fault", "의심되는 줄"), likeliest),
    ...titled(say("Less likely", "다른 후보"), suspects.filter(({ line }) => !atFault.includes(line)).flatMap(partsOf)),
  ];
}

/**
 * Nothing, if there are no parts.
 * @param {string} title
 * @param {(Part | string)[]} parts
 * @returns {Part[]}
 */
function titled(title, parts) {
  if (parts.length === 0) return [];
  return [{ kind: "title", text: title }, ...parts.map((part) => (typeof part === "string" ? /** @type {const} */ ({ kind: "text", text: part }) : part))];
}

/**
 * @param {Finding} finding
 * @param {boolean} isOutOfDate
 * @param {Change[]} repair
 */
function viewOf(finding, isOutOfDate, repair) {
  const { isRunning, counterexample, result, obstacle, savedAs, isDenied } = finding;
  const [tone, text] = headingOf(finding);
  /** @type {Part[]} */
  const parts = [{ kind: "heading", tone: isOutOfDate ? "plain" : tone, text }];
  if (isOutOfDate) parts.push({ kind: "aside", text: say("You have changed the source since this check.", "검사한 뒤에 코드가 바뀌었습니다.") });
  if (obstacle) parts.push({ kind: "error", text: obstacle.message });
  parts.push({ kind: "excerpts", excerpts: (result ?? counterexample)?.excerpts ?? [] });
  if (isRunning) return counterexample ? parts.concat({ kind: "aside", text: say("Looking for the cause…", "원인을 찾는 중…") }) : parts;
  // A question speaks of the doubt, which is among the notes.
  const notes = [...titled(say("Hints", "힌트"), result?.hints ?? []), ...titled(say("Notes", "참고"), result?.warnings ?? [])];
  if (result?.question) parts.push(...notes, ...(isOutOfDate ? [] : questionOf(result.question, isDenied)));
  parts.push({ kind: "buttons", buttons: nextSteps(finding, isOutOfDate) });
  if (savedAs) parts.push({ kind: "aside", text: say(`Saved as ${savedAs}.`, `${savedAs} 파일에 저장했습니다.`) });
  if (!result) return parts;
  return parts.concat(
    suspectsOf(result, repair),
    result.question ? [] : notes,
    (result.other_inputs ?? []).flatMap(({ title, excerpts }) => titled(title, [{ kind: "excerpts", excerpts }])),
    result.logs.map((log) => ({ kind: "excerpts", excerpts: [log] })),
    { kind: "table", rows: result.summary });
}

module.exports = { viewOf };
