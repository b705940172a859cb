javascript:
  extensions: [.js, .cjs, .mjs]
  compile: [node, --check, "{source}"]
  run: [node, "--max-old-space-size={heap_mb}", "--stack-size={stack_kb}", "{source}"]
  out_of_memory: JavaScript heap out of memory
  allowance: {time_factor: 3, extra_seconds: 2, memory_factor: 2, least_megabytes: 128}
