// Draws the report. Every string goes into the page as text, and never as HTML.
"use strict";
{
  /** @import { Excerpt } from "../src/events" */
  /** @import { Button, Part } from "../src/view" */

  const extension = acquireVsCodeApi();

  /**
   * @param {string} tag
   * @param {string} className
   * @param {(Node | string)[]} children
   */
  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };

  /**
   * @param {Button} button
   * @param {string} className
   */
  const buttonFor = ({ action, number, label }, className) =>
    Object.assign(element("button", className, label), { onclick: () => extension.postMessage({ action, number }) });

  /** @param {Excerpt["lines"][number]} line */
  const lineFor = ({ text, differing, remark }) => {
    if (differing === null) return element("div", remark ? "aside" : "", text);
    const [word] = differing.match(/^[^ ,\]]+|^./u) ?? [""];
    return element("div", "", text, element("mark", "", word || " "), differing.slice(word.length));
  };

  /** @param {Excerpt} excerpt */
  const excerptFor = ({ title, lines }) => element("section", "", element("h2", "", title), element("pre", "", ...lines.map(lineFor)));

  /** @param {Part} part */
  const draw = (part) => {
    switch (part.kind) {
      case "heading":
        return element("h1", part.tone, part.text.replace(/^./, (first) => first.toUpperCase()));
      case "title":
        return element("h2", "", part.text);
      case "buttons":
        return element("div", "buttons", ...part.buttons.map((button) => buttonFor(button, button.isMain ? "main" : "")));
      case "excerpts":
        return element("div", "excerpts", ...part.excerpts.map(excerptFor));
      case "suspect":
        return element("p", "suspect", buttonFor(part.link, "link"), element("code", "", part.code), element("br", ""), part.reason);
      case "change":
        return element("pre", "change", ...part.before.map((line) => element("del", "", `- ${line}`)), ...part.after.map((line) => element("ins", "", `+ ${line}`)));
      case "table":
        return element("table", "", ...part.rows.map(({ label, text }) => element("tr", "", element("th", "", label), element("td", "", text))));
      default:
        return element("p", part.kind, part.text);
    }
  };

  addEventListener("message", (/** @type {MessageEvent<Part[]>} */ { data }) => {
    // What is drawn anew loses the focus, which a reader with a keyboard needs on the same button.
    const focused = document.activeElement?.textContent;
    document.querySelector("main")?.replaceChildren(...data.map(draw));
    if (document.hasFocus()) [...document.querySelectorAll("button")].find((button) => button.textContent === focused)?.focus();
    for (const mark of document.querySelectorAll("mark")) {
      const box = mark.closest("pre");
      box?.scrollTo(mark.offsetLeft + mark.offsetWidth - 0.9 * box.clientWidth, mark.offsetTop + mark.offsetHeight - 0.9 * box.clientHeight);
    }
  });
  extension.postMessage({ action: "draw" });
}
