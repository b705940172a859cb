// Opens the problems that Competitive Companion sends.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { attempt } = require("./cures");
const { openProblem } = require("./problems");
const { resultOf } = require("./puri");
const { withoutLinks } = require("./words");

const FORBIDDEN = 403;

/**
 * The browser sends a problem to every listener. So only the window that last had the focus listens, or each open
 * project would get a folder. It leaves its mark in a file that the other windows watch.
 * @param {vscode.ExtensionContext} context
 */
function receiveProblems({ subscriptions, globalState, globalStorageUri }) {
  const log = vscode.window.createOutputChannel("puri", { log: true });
  const markFile = path.join(globalStorageUri.fsPath, "listener");
  const ownMark = String(process.pid);
  /** @type {AbortController | undefined} */
  let listening;

  function stop() {
    listening?.abort();
    listening = undefined;
  }

  async function listen() {
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
    if (!folder || !vscode.workspace.isTrusted || !vscode.workspace.getConfiguration("puri").get("listen")) return stop();
    if (listening || !vscode.window.state.focused) return;
    const own = (listening = new AbortController());
    try {
      fs.mkdirSync(globalStorageUri.fsPath, { recursive: true });
      fs.writeFileSync(markFile, ownMark);
      await resultOf(["listen"], { folder, signal: own.signal }, (event) => {
        log.info(event.text ?? "");
        if (event.event === "problem") attempt(() => openProblem(path.join(folder, event.folder), globalState, false));
        // Any web page can cause a forbidden request, and must not be able to raise notifications.
        if (event.event === "refused" && event.status !== FORBIDDEN) vscode.window.showWarningMessage(withoutLinks(event.text));
      });
    } catch (error) {
      log.warn(String(error)); // Nobody has asked for this, so it raises no notification.
    }
    if (listening === own) listening = undefined;
  }

  const giveWay = () => fs.readFile(markFile, "utf8", (error, mark) => !error && mark && mark !== ownMark && stop());
  fs.watchFile(markFile, { interval: 500, persistent: false }, giveWay);
  subscriptions.push(
    log,
    new vscode.Disposable(() => fs.unwatchFile(markFile, giveWay)),
    vscode.window.onDidChangeWindowState(listen),
    vscode.workspace.onDidGrantWorkspaceTrust(listen),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("puri") && listen()));
  listen();
}

module.exports = { receiveProblems };
