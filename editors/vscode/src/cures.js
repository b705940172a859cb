// What one click can do about something that is missing.
"use strict";
const path = require("node:path");
const vscode = require("vscode");
const { pasteStatement } = require("./problems");
const { withProgress } = require("./progress");
const { Obstacle, Turns, expectTrust, outputOf } = require("./puri");
const { lang, say, withoutLinks } = require("./words");

/** @typedef {{label: string, run: () => Thenable<unknown>}} Cure `run` gives true once the thing is there. */

const ARCHIVES = [
  { name: "boj", label: say("Baekjoon and KOI", "백준과 KOI") },
  { name: "leetcode", label: "LeetCode" },
];
const fetches = new Turns();

/** @param {string} [name] The user is asked if there is none. */
async function fetchArchive(name) {
  expectTrust();
  const archive = ARCHIVES.find((each) => each.name === name) ??
    await vscode.window.showQuickPick(ARCHIVES, { title: say("Fetch which problems?", "어느 문제를 받을까요?") });
  if (!archive) return false;
  const title = say(`Fetching the problems of ${archive.label}. This may take minutes`, `${archive.label} 문제를 받는 중. 몇 분 걸릴 수 있습니다`);
  const output = await withProgress(title, fetches, (signal) => outputOf(["archive", "update", archive.name], { folder: "/", signal }));
  // Its last line is advice for the terminal.
  if (output) vscode.window.showInformationMessage(withoutLinks(output.trim().split("\n").slice(0, -1).join(" ")));
  return Boolean(output);
}

/**
 * It runs as a task, whose terminal can ask for the password, and stays open to show an error.
 * @param {string} name
 */
async function installPackage(name) {
  const [program, ...words] = [...(process.getuid?.() === 0 ? [] : ["sudo"]), "apt", "install", name];
  const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, name, "puri", new vscode.ProcessExecution(program, words));
  task.presentationOptions = { focus: true };
  const ended = new Promise((resolve) => {
    const ending = vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
      if (execution.task.source !== task.source || execution.task.name !== name) return;
      ending.dispose();
      resolve(exitCode === 0);
    });
  });
  await vscode.tasks.executeTask(task);
  return ended;
}

async function choosePuri() {
  const [file] = (await vscode.window.showOpenDialog({ title: say("Where is the program puri?", "puri 프로그램은 어디에 있나요?") })) ?? [];
  if (file) await vscode.workspace.getConfiguration("puri").update("path", file.fsPath, vscode.ConfigurationTarget.Global);
  return Boolean(file);
}

/**
 * @param {string} label
 * @param {string} command
 * @param {unknown[]} values
 * @returns {Cure}
 */
function byCommand(label, command, ...values) {
  return { label, run: () => vscode.commands.executeCommand(command, ...values).then(() => false) };
}

/**
 * @param {Obstacle} obstacle
 * @param {vscode.Uri} [source]
 * @returns {Cure[]}
 */
function curesFor({ missing }, source) {
  const tutorial = vscode.Uri.file(path.join(__dirname, "../docs", lang === "ko" ? "ko" : "", "tutorial.md"));
  switch (missing?.kind) {
    case "puri":
      return [byCommand(say("How to install", "설치 방법"), "markdown.showPreview", tutorial),
        { label: say("Show where it is", "위치 알려 주기"), run: choosePuri }];
    case "archive":
      return [{ label: say("Fetch the archive", "아카이브 받기"), run: () => fetchArchive(missing.name) }];
    case "package":
      return [{ label: say(`Install ${missing.name}`, `${missing.name} 설치`), run: () => installPackage(missing.name) }];
    case "statement":
      return source ? [{ label: say("Take the page from the clipboard", "클립보드에서 문제 페이지 가져오기"), run: () => pasteStatement(source) }] : [];
    case "trust":
      return [byCommand(say("Manage trust", "신뢰 설정"), "workbench.trust.manage")];
    case "folder":
      return [byCommand(say("Open a folder", "폴더 열기"), "vscode.openFolder")];
    default:
      return [];
  }
}

/**
 * Tells of an error in a notification, with its cures. After a cure it calls `again`.
 * @param {unknown} error
 * @param {() => unknown} [again]
 */
async function complain(error, again) {
  const cures = error instanceof Obstacle ? curesFor(error) : [];
  const text = withoutLinks(error instanceof Error ? error.message : String(error));
  // A notification with no button shows only its first few words.
  const label = await vscode.window.showErrorMessage(text, ...cures.map((cure) => cure.label), say("Close", "닫기"));
  await attempt(async () => (await cures.find((cure) => cure.label === label)?.run()) && again?.());
}

/**
 * Does `work`, and complains if it throws.
 * @param {() => unknown} work
 */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    complain(error, work);
  }
}

module.exports = { attempt, complain, curesFor, fetchArchive };
