c:
  extensions: [.c]
  compile: [gcc, -O2, -fsigned-char, -DONLINE_JUDGE, -pthread, "{source}", -o, "{build}/main", -lm]
  standards: [-std=gnu17, -std=gnu2x]
  run: ["{build}/main"]
