// Suspects and hints as diagnostics on their lines, and the repair as a quick fix.
"use strict";
const vscode = require("vscode");
const { editFor, linesAtFault, repairOf } = require("./repair");
const { say } = require("./words");

/**
 * @param {vscode.TextDocument} document
 * @param {import("./events").Result} result
 */
function diagnosticsOf(document, result) {
  const { suspects = [], notes } = result;
  const { Error, Warning, Information } = vscode.DiagnosticSeverity;
  const marks = [
    ...suspects.map(({ line, reason }) => ({ line, text: reason, severity: linesAtFault(result).includes(line) ? Error : Information })),
    ...notes.map(({ line, text }) => ({ line, text, severity: Warning })),
  ];
  return marks.flatMap(({ line, text, severity }) => {
    if (!line || line > document.lineCount) return [];
    const { range, firstNonWhitespaceCharacterIndex: indent } = document.lineAt(line - 1);
    const code = range.with(range.start.translate(0, indent));
    return [Object.assign(new vscode.Diagnostic(code, text, severity), { source: "puri" })];
  });
}

/**
 * @param {import("./why").Why} why
 * @param {vscode.TextDocument} document
 * @param {vscode.Range} range
 */
function quickFixes(why, document, range) {
  const changes = document === why.unchangedDocument ? repairOf(why) : [];
  const lines = why.finding?.result ? linesAtFault(why.finding.result).map((line) => line - 1) : [];
  if (changes.length === 0 || !lines.some((line) => range.start.line <= line && line <= range.end.line)) return [];
  const code = changes.map(({ after }) => after.trim().replace(/\s*\n\s*/g, " ") || say("(remove the line)", "(줄 지우기)")).join(" … ");
  const fix = new vscode.CodeAction(say(`Apply puri's fix: ${code}`, `puri의 수정 적용: ${code}`), vscode.CodeActionKind.QuickFix);
  return [Object.assign(fix, { edit: editFor(document.uri, changes), isPreferred: true })];
}

/**
 * @param {vscode.ExtensionContext} context
 * @param {import("./why").Why} why
 */
function markLines({ subscriptions }, why) {
  const diagnostics = vscode.languages.createDiagnosticCollection("puri");
  subscriptions.push(
    diagnostics,
    why.onDidChange(() => {
      const { finding, unchangedDocument: document } = why;
      diagnostics.clear();
      if (document && finding?.result) diagnostics.set(document.uri, diagnosticsOf(document, finding.result));
    }),
    vscode.languages.registerCodeActionsProvider({ scheme: "file" },
      { provideCodeActions: (document, range) => quickFixes(why, document, range) },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] }));
}

module.exports = { markLines };
