// Runs a sanitized build, and reads its report.

#include "hints/hints.hpp"
#include "languages/error_text.hpp"
#include "languages/family.hpp"
#include "text/parts.hpp"

#include <algorithm>

namespace puri::hints {
namespace {

Note undefined_behaviour(std::string_view report) {
    return run::explained(report, {{"in type 'int'", Note("int-overflow")},
                                   {"cannot be represented", Note("overflow")},
                                   {"out of bounds", Note("index-out-of-range")},
                                   {"division by zero", Note("division-by-zero")},
                                   {"shift", Note("bad-shift")},
                                   {"null pointer", Note("bad-address")},
                                   {"without returning a value", Note("missing-return")},
                                   {"not a valid value", Note("missing-value")},
                                   {"outside the range of representable", Note("overflow")},
                                   {"", Note("undefined-behaviour")}});
}

/// Nothing for a report about the sanitizer itself, such as its failure to start.
std::optional<Note> memory_error(std::string_view report) {
    const Note note = run::explained(report.substr(0, std::min(report.find(" on "), report.find(": "))),
                                     {{"stack-overflow", Note("deep-recursion")},
                                      {"buffer-overflow", Note("index-out-of-range")},
                                      {"buffer-underflow", Note("index-out-of-range")},
                                      {"use-after", Note("freed-memory")},
                                      {"double-free", Note("freed-memory")},
                                      {"attempting free", Note("bad-argument")},
                                      {"param-overlap", Note("bad-argument")},
                                      {"negative-size", Note("bad-size")},
                                      {"requested allocation size", Note("bad-size")},
                                      {"SEGV", Note("bad-address")},
                                      {"FPE", Note("division-by-zero")}});
    return note.is_about(notes::unknown_error) ? std::nullopt : std::optional(note);
}

} // namespace

std::optional<Note> sanitizer_fault(const run::Program& sanitized, std::string_view errors) {
    const std::string_view undefined = between(errors, ": runtime error: ");
    const std::string_view address = between(errors, "ERROR: AddressSanitizer: ");
    if (undefined.empty() && address.empty()) return std::nullopt;
    const auto cause = !undefined.empty() ? undefined_behaviour(undefined)
                       : address.starts_with("ABRT")
                           ? sanitized.language.family->uncaught(errors, sanitized.traced_name)
                           : memory_error(address);
    const std::size_t offset = (undefined.empty() ? address : undefined).data() - errors.data();
    const auto line = run::first_line_in(errors.substr(errors.rfind('\n', offset) + 1), sanitized.traced_name);
    // Without a line of the user's, a crash is as likely the sanitizer's own.
    return cause && line ? std::optional(cause->at(line)) : std::nullopt;
}

run::Limits prepare_sanitized(run::Program& sanitized, run::Limits limits) {
    // Checked code is slower and larger. The stack must overflow before the memory limit is reached.
    run::Command& command = sanitized.plain;
    command.most_stack_bytes = std::clamp(2 * limits.memory_bytes, 256 * run::megabyte, 1024 * run::megabyte);
    limits.memory_bytes = std::max(3 * command.most_stack_bytes, limits.memory_bytes);
    command.environment.insert(
        command.environment.end(),
        {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:print_legend=0",
         "UBSAN_OPTIONS=print_stacktrace=1"});
    return limits;
}

judge::SanitizerReport sanitize(run::Program sanitized, std::span<const std::string> inputs, run::Limits limits) {
    constexpr double budget = 3;
    limits = prepare_sanitized(sanitized, limits);
    limits.cpu_seconds = budget;
    run::Runner runner(sanitized, run::Start::fresh);
    const double deadline = run::now() + budget;
    judge::SanitizerReport report;
    try {
        for (; report.input < inputs.size() && run::now() < deadline; ++report.input) {
            const run::Result result = runner.run(inputs[report.input], limits);
            report.clean += result.ok() ? 1 : 0;
            if (!result.ok()) report.fault = sanitizer_fault(sanitized, result.errors);
            if (report.fault) break;
        }
    } catch (const Error&) {
        return {}; // The verdict stands without a diagnosis.
    }
    return report;
}

} // namespace puri::hints
