"use strict";
const vscode = require("vscode");
const { withoutLinks } = require("./words");

/**
 * Does `work` in its turn, under a notification with a Cancel button. `show` puts the stage into it.
 * @template T
 * @param {string} title
 * @param {import("./puri").Turns} turns
 * @param {(signal: AbortSignal, show: (stage: string) => void) => Promise<T>} work
 */
function withProgress(title, turns, work) {
  const options = { location: vscode.ProgressLocation.Notification, title: withoutLinks(title), cancellable: true };
  return vscode.window.withProgress(options, (progress, token) =>
    turns.take(token, (signal) => work(signal, (stage) => progress.report({ message: withoutLinks(stage) }))));
}

module.exports = { withProgress };
