// Starts a problem: its page, a source for it, and a reference. No file is ever overwritten.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { Obstacle, expectTrust, outputOf } = require("./puri");
const { EXTENSIONS, askForLanguage, placeOf, showSource } = require("./sources");
const { say, withoutLinks } = require("./words");

const REFERENCE_NAMES = ["ref", "ref2", "ref3", "ref4", "ref5", "ref6", "ref7", "ref8", "ref9"];
const MOST_NAME_LETTERS = 40;

/** @param {string} advice */
async function copiedText(advice) {
  expectTrust();
  const text = await vscode.env.clipboard.readText();
  if (!text.trim()) throw new Obstacle(say(`The clipboard is empty. ${advice}`, `클립보드가 비어 있습니다. ${advice}`));
  return text;
}

function copiedPage() {
  return copiedText(say("Select the problem's page in your browser, from its title to its last example, and copy it.",
    "브라우저에서 문제의 제목부터 마지막 예제까지 선택해서 복사하세요."));
}

/**
 * @param {string} page
 * @param {string} parent
 * @param {string} name Of the problem's folder in `parent`.
 */
async function savePage(page, parent, name) {
  await outputOf(["new", "--statement", "-", "--", name], { folder: parent, input: page }).catch((error) => {
    throw Object.assign(error, { message: error.message.replace("<stdin>", say("The clipboard", "클립보드")) });
  });
}

/** @param {string} folder */
function sourcesIn(folder) {
  return fs.readdirSync(folder).map((name) => path.parse(name)).filter(({ ext }) => EXTENSIONS.includes(ext));
}

/**
 * Opens the source in a problem's folder: the one from the user's template, or else a new one.
 * @param {string} folder
 * @param {vscode.Memento} memory
 * @param {boolean} asks Whether to ask for the language even if the user has chosen one before.
 */
async function openProblem(folder, memory, asks) {
  let name = sourcesIn(folder).find((file) => /^(main|solution)$/i.test(file.name))?.base;
  if (!name) {
    const last = memory.get("extension", "");
    const extension = last && !asks ? last : await askForLanguage(say("Which language will you write in?", "어느 언어로 풀까요?"), last);
    if (!extension) return;
    await memory.update("extension", extension);
    name = (extension === ".java" ? "Solution" : "solution") + extension;
    fs.writeFileSync(path.join(folder, name), "", { flag: "wx" });
  }
  await showSource(vscode.Uri.file(path.join(folder, name)));
}

/**
 * @param {string} parent
 * @param {string} page
 */
function askForFolderName(parent, page) {
  const title = page.trimStart().split("\n", 1)[0].slice(0, MOST_NAME_LETTERS);
  return vscode.window.showInputBox({
    title: say("A name for the problem's folder", "문제 폴더의 이름"),
    value: title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "problem",
    ignoreFocusOut: true,
    validateInput(name) {
      if (!name.trim() || name.includes("/")) return say("Type a name with no / in it.", "/가 없는 이름을 입력하세요.");
      return fs.existsSync(path.join(parent, name)) ? say("That name is taken.", "이미 있는 이름입니다.") : undefined;
    },
  });
}

/**
 * @param {vscode.Memento} memory
 * @param {unknown} given The folder that a menu gave, if any.
 */
async function newProblem(memory, given) {
  const parent = (given instanceof vscode.Uri ? given : vscode.workspace.workspaceFolders?.[0]?.uri)?.fsPath;
  if (!parent) throw new Obstacle(say("Open a folder to keep your problems in.", "문제를 모아 둘 폴더를 먼저 여세요."), { kind: "folder", name: "" });
  const page = await copiedPage();
  const name = await askForFolderName(parent, page);
  if (!name) return;
  await savePage(page, parent, name);
  await openProblem(path.join(parent, name), memory, true);
}

/** @param {vscode.Uri} source */
async function pasteStatement(source) {
  await savePage(await copiedPage(), placeOf(source).folder, ".");
  return true;
}

/**
 * Gives true if it has saved one.
 * @param {vscode.Uri} source
 */
async function pasteReference(source) {
  const advice = say("Copy a right solution, such as one from a blog.", "블로그의 풀이 같은 정답 코드를 복사하세요.");
  const code = await copiedText(advice);
  const { folder } = placeOf(source);
  const statement = path.join(folder, "statement.txt");
  const copiedBefore = [(await vscode.workspace.openTextDocument(source)).getText(), fs.existsSync(statement) ? fs.readFileSync(statement, "utf8") : ""];
  if (copiedBefore.some((text) => text.replace(/\s/g, "") === code.replace(/\s/g, ""))) {
    throw new Obstacle(say(`The clipboard still holds your own code, or the page. ${advice}`, `클립보드에 아직 내 코드나 문제 페이지가 들어 있습니다. ${advice}`));
  }
  const stem = REFERENCE_NAMES.find((each) => !sourcesIn(folder).some(({ name }) => name.toLowerCase() === each));
  if (!stem) throw new Obstacle(say("This folder has nine references already.", "이 폴더에는 이미 정답 코드가 아홉 개 있습니다."));
  const extension = await askForLanguage(say("Which language is the reference in?", "정답 코드는 어느 언어인가요?"), path.extname(source.fsPath));
  if (!extension) return false;
  fs.writeFileSync(path.join(folder, stem + extension), code, { flag: "wx" });
  vscode.window.showInformationMessage(withoutLinks(say(`Saved the reference as ${stem}${extension}.`, `정답 코드를 ${stem}${extension} 파일에 저장했습니다.`)));
  return true;
}

module.exports = { newProblem, openProblem, pasteReference, pasteStatement };
