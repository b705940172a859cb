// What passes between the extension and the webview of the report. Every string is plain text.
import { Excerpt } from "./events";

export interface Message {
  action: "draw" | "line" | "again" | "yes" | "no" | "steps" | "fix" | "save" | "reference" | "cure";
  /** Which line, or which cure. */
  number?: number;
}

export interface Button extends Message {
  label: string;
  isMain?: boolean;
}

export type Part =
  | { kind: "heading"; tone: "plain" | "good" | "weak" | "bad"; text: string }
  | { kind: "title" | "text" | "aside" | "question" | "error"; text: string }
  | { kind: "buttons"; buttons: Button[] }
  | { kind: "excerpts"; excerpts: Excerpt[] }
  | { kind: "suspect"; link: Button; code: string; reason: string }
  | { kind: "change"; before: string[]; after: string[] }
  | { kind: "table"; rows: { label: string; text: string }[] };
