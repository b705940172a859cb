// Any text is a statement or has a fault, and the spec that is read from it can be parsed.

#include "spec/spec.hpp"
#include "statement/statement.hpp"
#include "text/unicode.hpp"

#include <cstdlib>

using namespace puri;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(bytes), size);
    if (find_malformed(text) != std::string_view::npos) return -1;
    std::optional<judge::SpecText> read;
    try {
        read = statement::read_statement("statement", text).spec;
    } catch (const Error& error) {
        if (error.cause.empty()) std::abort();
    }
    if (read) spec::parse(read->text);
    return 0;
}
