// The panel beside the source that shows a finding. media/report.js draws it.
"use strict";
const { randomUUID } = require("node:crypto");
const vscode = require("vscode");
const { attempt, curesFor } = require("./cures");
const { WEBVIEW_OPTIONS, mediaOf } = require("./media");
const { pasteReference } = require("./problems");
const { editFor, repairOf } = require("./repair");
const { viewOf } = require("./report_view");
const { saveTest } = require("./saved_test");
const { columnBeside, placeOf, showSource } = require("./sources");
const { lang } = require("./words");

class Report {
  /** @type {vscode.WebviewPanel | undefined} */
  #panel;
  #sent = "";
  #why;
  #steps;
  #testing;

  /**
   * @param {vscode.ExtensionContext} context
   * @param {import("./why").Why} why
   * @param {import("./steps").Steps} steps
   * @param {import("./testing").Testing} testing
   */
  constructor({ subscriptions }, why, steps, testing) {
    this.#why = why;
    this.#steps = steps;
    this.#testing = testing;
    subscriptions.push(
      why.onDidStart((uri) => this.#open(uri)),
      why.onDidChange(() => this.#draw()),
      new vscode.Disposable(() => this.#panel?.dispose()));
  }

  /** @param {vscode.Uri} uri */
  #open(uri) {
    const title = `puri: ${placeOf(uri).name}`;
    if (this.#panel) {
      this.#panel.title = title;
      if (!this.#panel.visible) this.#panel.reveal(columnBeside(uri), true);
      return;
    }
    const nonce = randomUUID();
    const place = { viewColumn: columnBeside(uri), preserveFocus: true };
    const panel = (this.#panel = vscode.window.createWebviewPanel("puri.report", title, place, WEBVIEW_OPTIONS));
    panel.onDidDispose(() => (this.#panel = undefined));
    panel.webview.onDidReceiveMessage((message) => attempt(() => this.#act(message)));
    panel.webview.html = `<!doctype html><html lang="${lang}"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
      </head><body><main></main>${mediaOf("report", nonce)}</body></html>`;
  }

  #draw() {
    const { finding, isOutOfDate } = this.#why;
    if (!finding || !this.#panel) return;
    const view = viewOf(finding, isOutOfDate, repairOf(this.#why));
    const json = JSON.stringify(view);
    if (json !== this.#sent) this.#panel.webview.postMessage(view);
    this.#sent = json;
  }

  /** @param {import("./view").Message} message */
  async #act({ action, number = 0 }) {
    const why = this.#why;
    const { finding } = why;
    if (!finding) return;
    const { uri, result, obstacle, test } = finding;
    switch (action) {
      case "draw":
        this.#sent = "";
        return this.#draw();
      case "line":
        return void (await showSource(uri, number));
      case "again":
        return why.run(uri);
      case "yes":
        return why.run(uri, ["--trust", "--seed", String(result?.seed)]);
      case "no":
        return why.update(finding, { isDenied: true });
      case "steps":
        return this.#steps.show(uri);
      case "fix": {
        const changes = repairOf(why);
        await vscode.workspace.applyEdit(editFor(uri, changes));
        return void (await showSource(uri, changes[0]?.line)); // So that Undo goes to the source.
      }
      case "save":
        if (test) why.update(finding, { savedAs: saveTest(test, uri.fsPath) });
        return void (await this.#testing.list(uri));
      case "reference":
        return (await pasteReference(uri)) && why.run(uri);
      case "cure":
        return obstacle && (await curesFor(obstacle, uri)[number].run()) && why.run(uri);
    }
  }
}

module.exports = { Report };
