// Any text is a table of examples or has a fault, and its values survive being written. Any source can be searched for
// a function.

#include "functions/caller.hpp"
#include "judge/channels/call.hpp"
#include "languages/family.hpp"
#include "problem/examples.hpp"

#include <cstdlib>

using namespace puri;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(bytes), size);
    for (const run::Family* family : run::built_in_families())
        if (family->caller() != nullptr) family->caller()->functions_in(run::Code(text, family->traits.quoting));
    try {
        const functions::Examples examples = functions::parse_examples("examples", text);
        for (const auto& [arguments, result, changed] : examples.rows) {
            const std::string written = functions::written(result);
            std::string_view rest = written;
            if (functions::take_value(rest, "") != result) std::abort();
        }
        judge::Problem problem{.spec = {{"draft", functions::draft_spec(examples, Lang::en)}}};
        problem::add_examples(problem, examples);
        judge::fit_examples_to_spec(problem);
    } catch (const Error& error) {
        if (error.cause.empty()) std::abort();
    }
    return 0;
}
