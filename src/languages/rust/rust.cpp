#include "build/fork_server.hpp"
#include "languages/built_in.hpp"
#include "languages/error_text.hpp"

namespace puri::run {
namespace {

class Rust final : public Family {
public:
    Rust()
        : Family({.name = "rust",
                  .rows = "languages/rust/rust.yaml",
                  .tools = "rustc",
                  .needs = {".rustup", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"},
                  .quoting = {.long_quotes = "\""},
                  .preference = 2,
                  .needs_utf8 = true,
                  .dead_thread = " panicked at "}) {}

    void prepare(Job& job) const override {
        const Code code(job.text, traits.quoting);
        const auto& tokens = code.tokens();
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at)
            job.stays_in_place |= (tokens[at] == "mod" && tokens[at + 2] == ";") ||
                                  (tokens[at].starts_with("include") && tokens[at + 1] == "!");
    }

    Dependencies dependencies(const Job& job, const fs::path& folder) const override {
        return job.stays_in_place ? std::nullopt : Family::dependencies(job, folder);
    }

    Result compile(const Job& job, const fs::path& folder) const override {
        const auto linker = find_tool("cc");
        if (!linker || !job.tools.warm || job.tools.compile.empty()) return Family::compile(job, folder);
        const BuildFolder server = fork_server(*linker);
        Command command = job.compile_command(folder);
        command.allow_reading(*server);
        // The server comes after the libraries, so the C library is named again.
        // A static program that can also be relocated crashes at its start if `cc` adds a search path for libraries.
        return link_fork_server(command,
                                {"-Clink-arg=" + (*server / "fork_server.o").native(),
                                 "-Clink-arg=-Wl,--wrap=main,-Bstatic,-lc", "-Ctarget-feature=+crt-static",
                                 "-Crelocation-model=static"},
                                folder);
    }

    void finish(const Job& /*job*/, Program& program) const override { start_by_fork_server(program); }

    Notes build_mistakes(const Code& /*code*/, std::string_view log, std::string_view file) const override {
        Notes notes;
        add(notes, missing_library(log, file,
                                   {"unresolved import", "can't find crate", "undeclared crate", "unlinked crate"}));
        return notes;
    }

    Notes run_mistakes(const Code& code, const Result& /*result*/) const override {
        const auto line =
            code.line_of("read_line(", {"trim", "trim_end", "split_whitespace", "split_ascii_whitespace"});
        return line ? Notes{Note("kept-newline", "s.trim()").at(line)} : Notes{};
    }

    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        if (errors.find("has overflowed its stack") != nowhere) return Note("deep-recursion");
        const std::string_view trace = from(errors, errors.rfind("panicked at "));
        if (trace.empty()) return std::nullopt;
        // Before Rust 1.73 the message stood in quotes before the place; now it is the line after it.
        const std::string_view headline =
            trace.starts_with("panicked at '") ? between(trace, "'", "', ") : between(trace, "\n");
        return explained(headline, {{"index out of", Note("index-out-of-range")},
                                    {"ParseIntError", Note("input-format")},
                                    {"No such file", Note("uses-files")},
                                    {"by zero", Note("division-by-zero")}})
            .at(first_line_in(trace, file));
    }
};

} // namespace

const Family& rust_family() {
    static const Rust rust;
    return rust;
}

} // namespace puri::run
