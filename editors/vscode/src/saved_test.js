// A counterexample as a test. puri writes it to a scratch folder, since the user decides only later whether to keep it.
"use strict";
const fs = require("node:fs");
const path = require("node:path");

/** @typedef {{input: Buffer, answer?: Buffer}} SavedTest */

/**
 * @param {string} folder Where --save may have written a test.
 * @returns {SavedTest | undefined}
 */
function readTest(folder) {
  const [input, answer] = [".in", ".out"].map((extension) => {
    const name = fs.readdirSync(folder).find((each) => each.endsWith(extension));
    return name ? fs.readFileSync(path.join(folder, name)) : undefined;
  });
  return input && { input, answer };
}

/**
 * Writes the test beside `source` as --save names it, and gives that name. It overwrites nothing, and saves no input twice.
 * @param {SavedTest} test
 * @param {string} source
 */
function saveTest({ input, answer }, source) {
  const { dir, name } = path.parse(source);
  fs.mkdirSync(path.join(dir, "test"), { recursive: true });
  for (let number = 1; ; number++) {
    const stem = path.join(dir, "test", `${name}-${number}`);
    const has = (/** @type {string} */ extension) => fs.existsSync(stem + extension);
    const isSaved = has(".in") && fs.readFileSync(`${stem}.in`).equals(input);
    if (!isSaved && [".in", ".out", ".ans"].some(has)) continue;
    if (!isSaved) fs.writeFileSync(`${stem}.in`, input, { flag: "wx" });
    if (answer && !has(".out") && !has(".ans")) fs.writeFileSync(`${stem}.out`, answer, { flag: "wx" });
    return path.relative(dir, `${stem}.in`);
  }
}

module.exports = { readTest, saveTest };
