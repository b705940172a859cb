// The examples and saved tests of each source that has been opened, in the Testing view.
"use strict";
const vscode = require("vscode");
const { attempt, complain } = require("./cures");
const { Obstacle, Turns, expectTrust, outputOf, resultOf } = require("./puri");
const { isSavedToRun, isSource, placeOf, saveToRun } = require("./sources");
const { say } = require("./words");

const MOST_SHOWN_LETTERS = 200;

/**
 * The view would draw `$(name)` as an icon.
 * @param {string} name
 */
function labelFor(name) {
  return name.replaceAll("$(", "\\$(");
}

/**
 * A click on a test opens its message only if that has a place. It gets the source's end, where it blames no line.
 * @param {import("./events").Test} test
 * @param {vscode.TextDocument} document
 */
function messageFor({ text, input = "", call, expected, actual = "" }, { uri, lineCount }) {
  const given = (call ?? input).slice(0, MOST_SHOWN_LETTERS).trimEnd().replaceAll("\n", " / ");
  const words = say(`${text}, on: ${given}`, `${text}, 입력: ${given}`);
  const message = typeof expected === "string" ? vscode.TestMessage.diff(words, expected, actual) : new vscode.TestMessage(words);
  return Object.assign(message, { location: new vscode.Location(uri, new vscode.Position(lineCount - 1, 0)) });
}

/**
 * @param {vscode.Uri} uri
 * @param {string} text
 */
function atStartOf(uri, text) {
  return Object.assign(new vscode.TestMessage(text), { location: new vscode.Location(uri, new vscode.Position(0, 0)) });
}

/**
 * In a weak pass no test gets a tick, which would put one on its source too.
 * @param {vscode.TestRun} run
 * @param {vscode.TestItem} item
 * @param {import("./events").Test} test
 * @param {boolean} isWeak
 * @param {vscode.TextDocument} document
 */
function showVerdict(run, item, test, isWeak, document) {
  const milliseconds = 1000 * test.cpu_seconds;
  item.description = test.text ?? (test.compared ? say("pass", "통과") : say("no answer to compare with", "비교할 정답 없음"));
  if (test.verdict === "UNSURE") run.errored(item, messageFor(test, document), milliseconds);
  else if (test.verdict !== "PASS") run.failed(item, messageFor(test, document), milliseconds);
  else if (test.compared && !isWeak) run.passed(item, milliseconds);
  else run.skipped(item);
}

class Testing {
  #controller = vscode.tests.createTestController("puri", "puri");
  #profile = this.#controller.createRunProfile("puri", vscode.TestRunProfileKind.Run, (request, token) => attempt(() => this.#run(request, token)), true);
  #turns = new Turns();

  /** @param {vscode.ExtensionContext} context */
  constructor({ subscriptions }) {
    const listVisible = () => vscode.window.visibleTextEditors.forEach(({ document }) => this.list(document.uri));
    this.#controller.refreshHandler = () => {
      this.#controller.items.forEach(({ id }) => this.list(vscode.Uri.parse(id)));
      listVisible();
    };
    subscriptions.push(
      this.#controller,
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && this.list(editor.document.uri)),
      vscode.workspace.onDidGrantWorkspaceTrust(listVisible),
      vscode.workspace.onDidSaveTextDocument((document) => this.#runOnSave(document)));
    listVisible();
  }

  /**
   * Brings a source's tests up to date, and runs none. A source that has none is left out.
   * @param {vscode.Uri} uri
   */
  async list(uri) {
    if (!isSource(uri)) return undefined;
    const { folder, name } = placeOf(uri);
    const names = await outputOf(["test", "--list", "--", name], { folder }).catch(() => "");
    const { items } = this.#controller;
    if (!names) return void items.delete(uri.toString());
    const source = items.get(uri.toString()) ?? this.#controller.createTestItem(uri.toString(), labelFor(vscode.workspace.asRelativePath(uri)), uri);
    items.add(source);
    source.children.replace([...new Set(names.trimEnd().split("\n"))].map((each) => this.#testOf(source, each)));
    return source;
  }

  /**
   * @param {vscode.TestItem} source
   * @param {string} name
   */
  #testOf(source, name) {
    const known = source.children.get(name);
    if (known) return known;
    const test = this.#controller.createTestItem(name, labelFor(name), source.uri);
    test.sortText = String(source.children.size).padStart(8, "0");
    source.children.add(test);
    return test;
  }

  /** @param {vscode.TextDocument} document */
  async #runOnSave(document) {
    if (isSavedToRun(document) || !vscode.workspace.getConfiguration("puri").get("testOnSave")) return;
    const source = await this.list(document.uri);
    if (source) await attempt(() => this.#run(new vscode.TestRunRequest([source], [], this.#profile)));
  }

  /**
   * puri runs all the tests of a source, even if one alone is asked for.
   * @param {vscode.TestRunRequest} request
   * @param {vscode.CancellationToken} [token]
   */
  async #run(request, token) {
    expectTrust();
    const asked = request.include ?? [...this.#controller.items].map(([, source]) => source);
    const sources = [...new Set(asked.map((item) => item.parent ?? item))].filter((source) => !request.exclude?.includes(source));
    const run = this.#controller.createTestRun(request);
    try {
      await this.#turns.take(token ?? run.token, async (signal) => {
        for (const source of sources) if (!signal.aborted) await this.#runSource(source, run, signal);
      });
    } finally {
      run.end();
    }
  }

  /**
   * @param {vscode.TestItem} source
   * @param {vscode.TestRun} run
   * @param {AbortSignal} signal
   */
  async #runSource(source, run, signal) {
    const uri = vscode.Uri.parse(source.id);
    const { folder, name } = placeOf(uri);
    source.description = "";
    source.children.forEach((test) => run.enqueued(test));
    try {
      const document = await saveToRun(uri);
      // A failure shows at once. A pass has to wait, for the result may call it weak.
      const result = await resultOf(["test", "--", name], { folder, signal }, (event) => {
        if (event.event === "test" && event.verdict !== "PASS" && !signal.aborted) run.failed(this.#testOf(source, event.name), []);
      });
      if (!result || signal.aborted) return;
      if (result.verdict === "CE") run.errored(source, atStartOf(uri, [result.log, ...result.hints].join("\n")));
      if (result.weak) source.description = labelFor(`${say("weak pass", "약한 통과")}: ${result.warnings.join(" ")}`);
      for (const each of result.cases ?? []) showVerdict(run, this.#testOf(source, each.name), each, result.weak, document);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      run.errored(source, atStartOf(uri, error.message));
      if (error.missing) complain(error);
    }
  }
}

module.exports = { Testing };
