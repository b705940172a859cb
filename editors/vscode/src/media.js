"use strict";
const { readFileSync } = require("node:fs");
const path = require("node:path");

/**
 * The style sheet and the script of a webview, as HTML. They are inline, so a webview may load nothing at all.
 * @param {"report" | "steps"} view
 * @param {string} [nonce]
 */
function mediaOf(view, nonce = "") {
  const [style, script] = [".css", ".js"].map((extension) => readFileSync(path.join(__dirname, "../media", view + extension), "utf8"));
  return `<style nonce="${nonce}">${style}</style><script nonce="${nonce}">${script}</script>`;
}

const WEBVIEW_OPTIONS = { enableScripts: true, enableForms: false, localResourceRoots: [], retainContextWhenHidden: true };

module.exports = { WEBVIEW_OPTIONS, mediaOf };
