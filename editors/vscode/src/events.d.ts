// What `puri --events` prints, as far as the extension reads it. docs/checking.md describes each field.

export interface Excerpt {
  title: string;
  lines: { text: string; differing: string | null; remark: boolean }[];
}

export interface Edit {
  line: number;
  edit: string;
}

export interface Missing {
  kind: string;
  name: string;
}

export interface Counterexample {
  event: "counterexample";
  verdict: string;
  text: string;
  excerpts: Excerpt[];
}

export interface Test {
  name: string;
  verdict: string;
  compared: boolean;
  cpu_seconds: number;
  text?: string;
  input?: string;
  call?: string;
  expected?: string | null;
  actual?: string;
}

export interface Result {
  event: "result";
  verdict: string;
  weak: boolean;
  interrupted: boolean;
  seed: number;
  summary: { label: string; text: string }[];
  hints: string[];
  warnings: string[];
  notes: { code: string; text: string; line: number | null }[];
  logs: Excerpt[];
  text?: string;
  excerpts?: Excerpt[];
  question?: string;
  log?: string;
  cases?: Test[];
  suspects?: { line: number; text: string; reason: string }[];
  repair?: Edit[];
  other_inputs?: { title: string; excerpts: Excerpt[] }[];
}

export type Event =
  | { event: "stage"; text: string }
  | ({ event: "test" } & Test)
  | Counterexample
  | Result
  | { event: "error"; text: string; missing?: Missing }
  | { event: "listening"; text: string }
  | { event: "problem"; text: string; folder: string }
  | { event: "refused"; text: string; status: number };
