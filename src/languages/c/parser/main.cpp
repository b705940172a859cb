// puri-outline outline SOURCE FLAG...            prints the syntax tree of a C or C++ file
// puri-outline watch SOURCE OWN_BYTES FLAG...    prints a copy of it that logs its steps
// puri-outline precompile HEADER OUT FLAG...     saves a header, for the flag -include-pch

#include "cursors.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>

namespace puri::parser {
namespace {

CXTranslationUnit parse(const char* path, const std::string& text, std::span<char*> flags, unsigned options) {
    CXUnsavedFile file{path, text.data(), text.size()};
    return clang_parseTranslationUnit(clang_createIndex(1, 0), path, flags.data(), static_cast<int>(flags.size()),
                                      &file, 1, options | CXTranslationUnit_KeepGoing);
}

/// GCC allows `int a[n] = {0};`, where Clang drops the array and all that uses it. False if there is none.
bool blank_values_of_variable_arrays(CXTranslationUnit unit, std::string& text) {
    bool has_any = false;
    for (unsigned number = 0; number < clang_getNumDiagnostics(unit); ++number) {
        CXDiagnostic error = clang_getDiagnostic(unit, number);
        if (!taken(clang_getDiagnosticSpelling(error)).starts_with("variable-sized object may not be")) continue;
        const std::size_t begin = text.find_first_of("={", offset_of(clang_getDiagnosticLocation(error)));
        const std::size_t end = extent_of(clang_getDiagnosticRange(error, 0)).end;
        for (std::size_t at = begin; at < std::min(end, text.size()); ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
        has_any = true;
    }
    return has_any;
}

int act(std::string_view action, const char* path, std::span<char*> rest) {
    const std::string text = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
    const std::span<char*> flags = rest.subspan(action == "outline" ? 0 : 1);
    const unsigned options = action == "precompile" ? CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete
                                                    : CXTranslationUnit_DetailedPreprocessingRecord;
    CXTranslationUnit unit = parse(path, text, flags, options);
    if (std::string plainer = text; unit != nullptr && blank_values_of_variable_arrays(unit, plainer))
        unit = parse(path, plainer, flags, options);
    if (unit == nullptr) {
        std::cerr << "libclang cannot read the source\n";
        return 1;
    }
    if (action == "precompile") return clang_saveTranslationUnit(unit, rest[0], 0);
    const bool is_cpp = std::ranges::count(flags, std::string_view("c++")) > 0;
    if (action == "outline") print_outline({unit, path, text}, is_cpp);
    if (action == "watch") std::cout << watched({unit, path, text}, std::strtoul(rest[0], nullptr, 10), is_cpp);
    return 0;
}

} // namespace
} // namespace puri::parser

int main(int count, char** words) {
    const int status = count < 4 ? 2 : puri::parser::act(words[1], words[2], {words + 3, words + count});
    std::cout.flush();
    std::_Exit(status); // Freeing the headers' trees would take a tenth of the time.
}
