// Runs `puri why`, and keeps what it has found so far.
"use strict";
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const vscode = require("vscode");
const { withProgress } = require("./progress");
const { Obstacle, Turns, expectTrust, resultOf } = require("./puri");
const { readTest } = require("./saved_test");
const { placeOf, saveToRun } = require("./sources");

/**
 * @typedef {object} Finding
 * @property {vscode.Uri} uri
 * @property {string} text The source as it was checked.
 * @property {boolean} isRunning
 * @property {import("./events").Counterexample} [counterexample]
 * @property {import("./events").Result} [result]
 * @property {Obstacle} [obstacle]
 * @property {import("./saved_test").SavedTest} [test] The counterexample, ready to be saved.
 * @property {string} [savedAs]
 * @property {boolean} [isDenied] The user has answered No to the question of an unsure result.
 */

class Why {
  /** @type {Finding | undefined} */
  finding;
  #turns = new Turns();
  /** @type {vscode.EventEmitter<void>} */
  #changes = new vscode.EventEmitter();
  onDidChange = this.#changes.event;
  /** @type {vscode.EventEmitter<vscode.Uri>} */
  #starts = new vscode.EventEmitter();
  onDidStart = this.#starts.event;

  /** @param {vscode.ExtensionContext} context */
  constructor({ subscriptions }) {
    subscriptions.push(
      this.#changes,
      this.#starts,
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.#isAbout(document) && this.#changes.fire()),
      vscode.workspace.onDidOpenTextDocument((document) => this.#isAbout(document) && this.#changes.fire()),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("puri") && this.#changes.fire()));
  }

  /** @param {vscode.TextDocument} document */
  #isAbout(document) {
    return document.uri.toString() === this.finding?.uri.toString();
  }

  /** The source, while it is open and reads as it did in the check. Otherwise the finding's lines may be wrong. */
  get unchangedDocument() {
    return vscode.workspace.textDocuments.find((document) => this.#isAbout(document) && document.getText() === this.finding?.text);
  }

  get isOutOfDate() {
    return vscode.workspace.textDocuments.some((document) => this.#isAbout(document)) && !this.unchangedDocument;
  }

  /**
   * @param {Finding} finding
   * @param {Partial<Finding>} news
   */
  update(finding, news) {
    Object.assign(finding, news);
    if (finding === this.finding) this.#changes.fire();
  }

  /**
   * @param {vscode.Uri} uri
   * @param {string[]} flags
   */
  async run(uri, flags = []) {
    expectTrust();
    const text = (await saveToRun(uri)).getText();
    const { folder, name } = placeOf(uri);
    const budget = String(vscode.workspace.getConfiguration("puri").get("budget"));
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "puri-test-"));
    const words = ["why", "--budget", budget, "--save", scratch, ...flags, "--", name];
    /** @type {Finding} */
    const finding = (this.finding = { uri, text, isRunning: true });
    this.#starts.fire(uri);
    this.#changes.fire();
    try {
      const result = await withProgress(name, this.#turns, (signal, show) =>
        resultOf(words, { folder, signal }, (event) => {
          if (event.event === "stage") show(event.text);
          if (event.event === "counterexample") this.update(finding, { counterexample: event });
        }));
      Object.assign(finding, { result, test: readTest(scratch) });
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      finding.obstacle = error;
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true });
      this.update(finding, { isRunning: false });
    }
  }
}

module.exports = { Why };
