"use strict";
const vscode = require("vscode");

const lang = /^ko\b/.test(vscode.env.language) ? "ko" : "en";

/**
 * The words in the editor's language.
 * @param {string} en
 * @param {string} ko
 */
function say(en, ko) {
  return lang === "ko" ? ko : en;
}

/**
 * A notification would make a link of `[words](command:...)`, and a file's name or a program's output may hold that.
 * @param {string} text
 */
function withoutLinks(text) {
  return text.replaceAll("](", "] (");
}

module.exports = { lang, say, withoutLinks };
