// Shows in VS Code what the program puri finds. It has no rule of its own about problems or verdicts.
"use strict";
const vscode = require("vscode");
const { receiveProblems } = require("./companion");
const { attempt, fetchArchive } = require("./cures");
const { markLines } = require("./marks");
const { newProblem, pasteReference } = require("./problems");
const { stopAll } = require("./puri");
const { Report } = require("./report");
const { EXTENSIONS, sourceMeant } = require("./sources");
const { Steps } = require("./steps");
const { Testing } = require("./testing");
const { Why } = require("./why");

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const why = new Why(context);
  const steps = new Steps(context);
  const testing = new Testing(context);
  new Report(context, why, steps, testing);
  markLines(context, why);
  receiveProblems(context);
  // A check may follow a cure, which brings tests with it.
  context.subscriptions.push(why.onDidStart((uri) => testing.list(uri)));

  /** @type {Record<string, (given: unknown) => unknown>} A menu gives its file. */
  const commands = {
    "puri.why": (given) => why.run(sourceMeant(given)),
    "puri.steps": (given) => steps.show(sourceMeant(given)),
    "puri.newProblem": (given) => newProblem(context.globalState, given),
    "puri.pasteReference": (given) => pasteReference(sourceMeant(given)),
    "puri.fetchArchive": () => fetchArchive(),
  };
  for (const [name, command] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(name, (given) => attempt(() => command(given))));
  }
  vscode.commands.executeCommand("setContext", "puri.sourceExtensions", EXTENSIONS);
}

module.exports = { activate, deactivate: stopAll };
