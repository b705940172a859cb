rust:
  extensions: [.rs]
  compile: [rustc, -O, --edition=2021, --crate-name=main, --cfg, online_judge, -Awarnings, "{source}",
            -o, "{build}/main"]
  run: ["{build}/main"]
  environment: [RUST_BACKTRACE=0]
