// The user's source in the editor.
"use strict";
const path = require("node:path");
const vscode = require("vscode");
const { Obstacle } = require("./puri");
const { say } = require("./words");

/** A new file takes the first of its language's extensions. */
const LANGUAGES = [
  { label: "Python", extensions: [".py", ".py3"] },
  { label: "C++", extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"] },
  { label: "Java", extensions: [".java"] },
  { label: "C", extensions: [".c"] },
  { label: "JavaScript", extensions: [".js", ".cjs", ".mjs"] },
  { label: "Rust", extensions: [".rs"] },
  { label: "Go", extensions: [".go"] },
];
const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions);

/** @type {Set<vscode.TextDocument>} */
const savingToRun = new Set();

/** @param {vscode.Uri} uri */
function isSource(uri) {
  return uri.scheme === "file" && EXTENSIONS.includes(path.extname(uri.fsPath));
}

/**
 * puri runs in the source's folder, so that its messages have short names.
 * @param {vscode.Uri} uri
 */
function placeOf(uri) {
  return { folder: path.dirname(uri.fsPath), name: path.basename(uri.fsPath) };
}

/**
 * The file that a menu gave, or the one being edited, or the source beside the panel that has the focus.
 * @param {unknown} given
 */
function sourceMeant(given) {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const candidates = [given, activeTextEditor?.document.uri, ...visibleTextEditors.map(({ document }) => document.uri).filter(isSource)];
  const uri = candidates.find((each) => each instanceof vscode.Uri && each.scheme === "file");
  if (uri instanceof vscode.Uri) return uri;
  throw new Obstacle(say("Open your source first. A new file has to be saved with a name such as solution.py.",
    "먼저 내 코드를 여세요. 새 파일은 solution.py 같은 이름으로 저장해야 합니다."));
}

/**
 * puri reads files, so the source is saved, and with it what else is edited in its folder: a reference, a spec, a test.
 * @param {vscode.Uri} uri
 */
async function saveToRun(uri) {
  const { folder } = placeOf(uri);
  const belongs = (/** @type {vscode.Uri} */ file) => file.scheme === "file" && [folder, path.join(folder, "test")].includes(placeOf(file).folder);
  for (const document of vscode.workspace.textDocuments.filter((each) => each.isDirty && belongs(each.uri))) {
    savingToRun.add(document);
    const isSaved = await document.save();
    savingToRun.delete(document);
    const { name } = placeOf(document.uri);
    if (!isSaved && document.isDirty) throw new Obstacle(say(`${name} could not be saved.`, `${name} 파일을 저장하지 못했습니다.`));
  }
  return vscode.workspace.openTextDocument(uri);
}

/** @param {vscode.TextDocument} document */
function isSavedToRun(document) {
  return savingToRun.has(document);
}

/** @param {vscode.Uri} uri */
function editorOf(uri) {
  return vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
}

/** @param {vscode.Uri} uri */
function columnBeside(uri) {
  return (editorOf(uri)?.viewColumn ?? vscode.ViewColumn.One) + 1;
}

/**
 * @param {vscode.Uri} uri
 * @param {number} [line] From 1.
 */
function showSource(uri, line) {
  const selection = line ? new vscode.Range(line - 1, 0, line - 1, 0) : undefined;
  return vscode.window.showTextDocument(uri, { viewColumn: editorOf(uri)?.viewColumn ?? vscode.ViewColumn.One, selection, preview: false });
}

/**
 * The extension for a new file, or undefined if the user backs out.
 * @param {string} question
 * @param {string} [likeliest] The extension whose language is offered first.
 */
async function askForLanguage(question, likeliest = "") {
  const rank = (/** @type {{extensions: string[]}} */ { extensions }) => Number(!extensions.includes(likeliest));
  const choices = [...LANGUAGES].sort((first, second) => rank(first) - rank(second));
  return (await vscode.window.showQuickPick(choices, { title: question, ignoreFocusOut: true }))?.extensions[0];
}

module.exports = { EXTENSIONS, askForLanguage, columnBeside, editorOf, isSavedToRun, isSource, placeOf, saveToRun, showSource, sourceMeant };
