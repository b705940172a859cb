// The changes that made the source pass.
"use strict";
const vscode = require("vscode");

/** @typedef {{line: number, before: string, after: string}} Change */

/**
 * None if the user hides repairs, or has edited the source since.
 * @param {import("./why").Why} why
 * @returns {Change[]}
 */
function repairOf({ finding, unchangedDocument: document }) {
  if (!document || vscode.workspace.getConfiguration("puri").get("hideRepairs")) return [];
  const edits = finding?.result?.repair ?? [];
  if (edits.some(({ line }) => line > document.lineCount)) return [];
  return edits.map(({ line, edit }) => {
    const before = document.lineAt(line - 1).text;
    return { line, before, after: withOwnComment(edit.replace(/^\uFEFF|\r/g, ""), before) };
  });
}

/**
 * The lines that the repair changes, whether or not it is shown, and the likeliest suspect's.
 * @param {import("./events").Result} result
 */
function linesAtFault({ repair = [], suspects = [] }) {
  return [...repair, ...suspects.slice(0, 1)].map(({ line }) => line);
}

/**
 * A comment that is not UTF-8, as in CP949, reaches the extension garbled. The editor has it whole.
 * @param {string} edit
 * @param {string} before
 */
function withOwnComment(edit, before) {
  const fromFirstForeignLetter = /[\u0080-\uFFFF].*/;
  const comment = before.match(fromFirstForeignLetter)?.[0];
  return comment && edit.includes("\uFFFD") ? edit.replace(fromFirstForeignLetter, () => comment) : edit;
}

/**
 * All the changes as one edit, which one Undo takes back.
 * @param {vscode.Uri} uri
 * @param {Change[]} changes
 */
function editFor(uri, changes) {
  const edit = new vscode.WorkspaceEdit();
  for (const { line, before, after } of changes) edit.replace(uri, new vscode.Range(line - 1, 0, line - 1, before.length), after);
  return edit;
}

module.exports = { editFor, linesAtFault, repairOf };
