// Any text may be a source's path, or come from a program as its coverage, its trace or its outline.

#include "code/outline.hpp"
#include "code/trace.hpp"
#include "languages/coverage.hpp"
#include "problem/source_name.hpp"

#include <cstdlib>

using namespace puri;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(bytes), size);
    run::coverage_in(text);
    run::trace_in({.output = text, .errors = text});
    try {
        problem::read_name(text, {});
        const run::Outline outline(text, text);
        outline.on_line(outline.line_at(size / 2), run::Node::Kind::name);
    } catch (const Error& error) {
        if (error.cause.empty()) std::abort();
    }
    return 0;
}
