// The page of `puri explain`, beside the source. The editor's line follows its step.
"use strict";
const vscode = require("vscode");
const { WEBVIEW_OPTIONS, mediaOf } = require("./media");
const { withProgress } = require("./progress");
const { Turns, expectTrust, outputOf } = require("./puri");
const { columnBeside, editorOf, placeOf, saveToRun, showSource } = require("./sources");
const { say } = require("./words");

class Steps {
  /** @type {vscode.WebviewPanel | undefined} */
  #panel;
  /** @type {{uri: vscode.Uri, text: string, line?: number} | undefined} */
  #shown;
  #turns = new Turns();
  #highlight = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.stackFrameHighlightBackground"),
  });

  /** @param {vscode.ExtensionContext} context */
  constructor({ subscriptions }) {
    subscriptions.push(
      this.#highlight,
      new vscode.Disposable(() => this.#panel?.dispose()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.#markLine()),
      vscode.workspace.onDidChangeTextDocument(() => this.#markLine()));
  }

  /** @param {vscode.Uri} uri */
  async show(uri) {
    expectTrust();
    const text = (await saveToRun(uri)).getText();
    const { folder, name } = placeOf(uri);
    const title = say(`Steps of ${name}`, `${name}의 실행 과정`);
    const page = await withProgress(title, this.#turns, (signal) => outputOf(["explain", "--html", "-", "--", name], { folder, signal }));
    if (!page) return;
    await showSource(uri);
    this.#panel?.dispose();
    this.#shown = { uri, text };
    const panel = (this.#panel = vscode.window.createWebviewPanel("puri.steps", title, columnBeside(uri), WEBVIEW_OPTIONS));
    panel.webview.onDidReceiveMessage((line) => this.#follow(line));
    panel.onDidChangeViewState(() => this.#markLine());
    panel.onDidDispose(() => {
      this.#panel = undefined;
      this.#markLine();
    });
    const end = page.lastIndexOf("</body>");
    panel.webview.html = page.slice(0, end) + mediaOf("steps") + page.slice(end);
  }

  /** @param {unknown} line */
  #follow(line) {
    if (!this.#shown || typeof line !== "number") return;
    this.#shown.line = line;
    const { editor, range } = this.#markLine() ?? {};
    if (!editor || !range) return;
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Gives the place that it has marked. It marks none once the source is edited, or while the steps are out of sight. */
  #markLine() {
    if (!this.#shown) return undefined;
    for (const each of vscode.window.visibleTextEditors) each.setDecorations(this.#highlight, []);
    const { uri, text, line } = this.#shown;
    const editor = editorOf(uri);
    if (!line || !this.#panel?.visible || editor?.document.getText() !== text) return undefined;
    const range = new vscode.Range(line - 1, 0, line - 1, 0);
    editor.setDecorations(this.#highlight, [range]);
    return { editor, range };
  }
}

module.exports = { Steps };
