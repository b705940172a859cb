# What Baekjoon gives slower languages, which the archive does not record.

# Times the time limit, more seconds, times the memory limit, more megabytes.
languages:
  python: [3, 2, 2, 32]
  pypy: [3, 2, 2, 128]
  java: [2, 1, 2, 16]
  kotlin: [2, 1, 2, 16]
  csharp: [2, 1, 2, 16]
  javascript: [3, 2, 2, 0]
  go: [1, 2, 1, 512]
  rust: [1, 0, 1, 16]

# The problems that state a limit of their own for a language, in `seconds` or `megabytes`.
problems:
  1062: {java: {megabytes: 512}}
  1525: {java: {megabytes: 256}}
  2075: {java: {megabytes: 384}}
  2096: {java: {megabytes: 256}}
  2957: {java: {seconds: 5}}
  10256: {java: {seconds: 6}}
  10989: {java: {megabytes: 512}}
  11723: {java: {megabytes: 448}}
  14425: {java: {seconds: 6}}
