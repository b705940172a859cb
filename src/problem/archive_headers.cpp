#include "problem/archive_headers.hpp"

#include "languages/build.hpp"
#include "problem/listing.hpp"
#include "process/interrupt.hpp"

namespace puri::problem {
namespace {

run::Source including(Archive archive, const std::string& header) {
    run::Source source = source_at(archive_folder(archive) / "testcase" / (fs::path(header).filename() += ".cpp"));
    return run::altered(std::move(source), fmt::format("#include <{}>\nint main() {{}}\n", header));
}

void build_quietly(const run::Source& source) try { run::build(source); } catch (const Error&) {
    return;
}

} // namespace

bool has_headers(Archive archive) {
    const run::Source source = including(archive, "testlib.h");
    return !source.include_paths.empty() && run::can_build(source);
}

void precompile_headers(Archive archive) {
    [[maybe_unused]] const auto sanitized = run::in_background([archive] {
        for (const char* header : {"bits/stdc++.h", "iostream"}) run::build_sanitized(including(archive, header));
    });
    for (const char* header : {"bits/stdc++.h", "testlib.h", "iostream"}) build_quietly(including(archive, header));
}

} // namespace puri::problem
