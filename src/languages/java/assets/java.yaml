java:
  extensions: [.java]
  compile: [javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", -encoding, UTF-8, -nowarn,
            "-proc:none", -XDstringConcat=inline, -d, "{build}", "{source}"]
  run: [java, "-Xmx{heap_mb}m", "-Xss{stack_kb}k", "-XX:+UseSerialGC", "-XX:-UsePerfData", -DONLINE_JUDGE=1,
        -cp, "{build}", "{class}"]
  out_of_memory: "java.lang.OutOfMemoryError: Java heap space"
  allowance: {time_factor: 2, extra_seconds: 1, memory_factor: 2, least_megabytes: 128}
