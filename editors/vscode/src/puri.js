// Starts and stops the program puri. Nothing else in the extension starts it.
"use strict";
const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { createInterface } = require("node:readline");
const vscode = require("vscode");
const { lang, say } = require("./words");

/** @import { Event, Missing, Result } from "./events" */
/** @typedef {{folder: string, signal?: AbortSignal, input?: string}} Options */

const MILLISECONDS_TO_STOP = 2000;

/** Why something could not be done, in words for the user. */
class Obstacle extends Error {
  /**
   * @param {string} text
   * @param {Missing} [missing] One of puri's kinds, or "puri", "trust" or "folder".
   */
  constructor(text, missing) {
    super(text);
    this.missing = missing;
  }
}

/** @type {Set<() => Promise<unknown>>} */
const stops = new Set();

function expectTrust() {
  if (vscode.workspace.isTrusted) return;
  throw new Obstacle(
    say("puri runs the programs in this folder, so you have to trust it first.", "puri는 이 폴더의 프로그램을 실행하므로 먼저 폴더를 신뢰해야 합니다."),
    { kind: "trust", name: "" });
}

/** @param {string} program */
function notFound(program) {
  const text = process.platform === "linux"
    ? say(`The program ${program} was not found. Install puri, or show where it is.`, `${program} 프로그램을 찾지 못했습니다. puri를 설치하거나 위치를 알려 주세요.`)
    : say("puri runs on Linux. On Windows, open this folder in WSL.", "puri는 Linux에서 실행됩니다. Windows에서는 이 폴더를 WSL에서 여세요.");
  return new Obstacle(text, { kind: "puri", name: program });
}

/**
 * `ended` gives the exit status and standard error.
 * @param {string[]} words
 * @param {Options} options
 */
function start(words, { folder, signal, input = "" }) {
  expectTrust();
  const program = vscode.workspace.getConfiguration("puri").get("path", "") || "puri";
  if (process.platform !== "linux") throw notFound(program);
  if (!existsSync(folder)) throw new Obstacle(say(`The folder ${folder} is gone.`, `${folder} 폴더가 없습니다.`));
  // In a process group of its own, it can be stopped as Ctrl-C stops it.
  const child = spawn(program, ["--lang", lang, ...words], { cwd: folder, detached: true });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (piece) => (errors += piece));
  child.stdin.on("error", () => {}).end(input); // It may end without reading.
  const closed = new Promise((resolve) => child.on("close", resolve));
  const stop = async () => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGINT");
    const timer = setTimeout(() => child.kill("SIGKILL"), MILLISECONDS_TO_STOP);
    await closed;
    clearTimeout(timer);
  };
  stops.add(stop);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  closed.then(() => stops.delete(stop));
  /** @type {Promise<{status: number | null, errors: string}>} */
  const ended = new Promise((resolve, reject) => {
    child.on("error", () => reject(notFound(program)));
    child.on("close", (status) => resolve({ status, errors }));
  });
  return { output: child.stdout.setEncoding("utf8"), ended };
}

/** @param {string} errors */
function obstacleIn(errors) {
  return new Obstacle(errors.replace(/^puri: /gm, "").trim() || say("puri ended with no result.", "puri가 결과 없이 끝났습니다."));
}

/**
 * What a command prints, or undefined if it was stopped. Throws an Obstacle if it fails and prints nothing.
 * @param {string[]} words
 * @param {Options} options
 */
async function outputOf(words, options) {
  const { output, ended } = start(words, options);
  let text = "";
  output.on("data", (piece) => (text += piece));
  const { status, errors } = await ended;
  if (options.signal?.aborted) return undefined;
  if (status !== 0 && !(status === 1 && text)) throw obstacleIn(errors);
  return text;
}

/**
 * Runs a command with --events. The result comes as soon as it is printed, though puri may go on to fill its cache.
 * There is none if it was stopped before it had one. An error is thrown as an Obstacle.
 * @param {string[]} words
 * @param {Options} options
 * @param {(event: Event) => void} hear
 * @returns {Promise<Result | undefined>}
 */
function resultOf(words, options, hear) {
  return new Promise((resolve, reject) => {
    const { output, ended } = start(["--events", ...words], options);
    createInterface(output).on("line", (line) => {
      const event = eventIn(line);
      if (event?.event === "result") resolve(event);
      else if (event?.event === "error") reject(new Obstacle(event.text, event.missing));
      else if (event) hear(event);
    });
    ended.then(({ errors }) => (options.signal?.aborted ? resolve(undefined) : reject(obstacleIn(errors))), reject);
  });
}

/**
 * @param {string} line
 * @returns {Event | undefined}
 */
function eventIn(line) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined; // The last line of a killed process may be cut short.
  }
}

/** One run at a time: each new one stops the one before. */
class Turns {
  /** @type {AbortController | undefined} */
  #running;

  /**
   * `work` gets the signal that a later run, or `token`, aborts.
   * @template T
   * @param {vscode.CancellationToken} token
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  async take(token, work) {
    this.#running?.abort();
    const own = (this.#running = new AbortController());
    const cancelling = token.onCancellationRequested(() => own.abort());
    try {
      return await work(own.signal);
    } finally {
      cancelling.dispose();
      if (this.#running === own) this.#running = undefined;
    }
  }
}

async function stopAll() {
  await Promise.all([...stops].map((stop) => stop()));
}

module.exports = { Obstacle, Turns, expectTrust, outputOf, resultOf, stopAll };
