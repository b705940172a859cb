cpp:
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  compile: [g++, -O2, -fsigned-char, -DONLINE_JUDGE, -pthread, "{source}", -o, "{build}/main"]
  standards: [-std=gnu++17, -std=gnu++2b, -std=gnu++14]
  run: ["{build}/main"]
