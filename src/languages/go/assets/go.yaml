go:
  extensions: [.go]
  compile: [go, build, -o, "{build}/main", "{source}"]
  run: ["{build}/main"]
  environment: ["GOMEMLIMIT={heap_mb}MiB"]
