# The built-in languages, in the format of a user's settings file. docs/languages.md explains the fields.
version: 1
languages:
  c:
    extensions: [.c]
    compile: [gcc, -O2, -fsigned-char, -DONLINE_JUDGE, -pthread, "{source}", -o, "{build}/main", -lm]
    standards: [-std=gnu17, -std=gnu2x]
    run: ["{build}/main"]

  cpp:
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    compile: [g++, -O2, -fsigned-char, -DONLINE_JUDGE, -pthread, "{source}", -o, "{build}/main"]
    standards: [-std=gnu++17, -std=gnu++2b, -std=gnu++14]
    run: ["{build}/main"]

  python:
    extensions: [.py, .py3]
    run: [python3, "{source}"]
    environment: [PYTHONDONTWRITEBYTECODE=1, PYTHONSAFEPATH=1, PYTHONUNBUFFERED=, PYTHONINSPECT=, PYTHONHASHSEED=random,
                  PYTHONINTMAXSTRDIGITS=0]
    allowance: {time_factor: 3, extra_seconds: 2, memory_factor: 2, least_megabytes: 64}

  pypy:
    like: python
    run: [pypy3, "{source}"]

  java:
    extensions: [.java]
    compile: [javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", -encoding, UTF-8, -nowarn,
              "-proc:none", -XDstringConcat=inline, -d, "{build}", "{source}"]
    run: [java, "-Xmx{heap_mb}m", "-Xss{stack_kb}k", "-XX:+UseSerialGC", "-XX:-UsePerfData", -DONLINE_JUDGE=1,
          -cp, "{build}", "{class}"]
    out_of_memory: "java.lang.OutOfMemoryError: Java heap space"
    allowance: {time_factor: 2, extra_seconds: 1, memory_factor: 2, least_megabytes: 128}

  javascript:
    extensions: [.js, .cjs, .mjs]
    compile: [node, --check, "{source}"]
    run: [node, "--max-old-space-size={heap_mb}", "--stack-size={stack_kb}", "{source}"]
    out_of_memory: JavaScript heap out of memory
    allowance: {time_factor: 3, extra_seconds: 2, memory_factor: 2, least_megabytes: 128}

  rust:
    extensions: [.rs]
    compile: [rustc, -O, --edition=2021, --crate-name=main, --cfg, online_judge, -Awarnings, "{source}",
              -o, "{build}/main"]
    run: ["{build}/main"]
    environment: [RUST_BACKTRACE=0]

  go:
    extensions: [.go]
    compile: [go, build, -o, "{build}/main", "{source}"]
    run: ["{build}/main"]
    environment: ["GOMEMLIMIT={heap_mb}MiB"]
