// Any text is a spec or a clear mistake; and what a spec generates is valid, and stays valid as it is changed.

#include "spec/generator.hpp"
#include "spec/shrink.hpp"
#include "spec/vary.hpp"

#include <cstdlib>

using namespace puri::spec;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        const Spec spec = parse({reinterpret_cast<const char*>(bytes), size});
        const std::string input =
            Generator(spec).generate({size, 1, Size::small, false, 1 << 12, std::nullopt, 20'000}).text;
        const auto is_exact = [&](const std::string& text) { return !validate(spec, text, Layout::exact); };
        if (!is_exact(input)) std::abort();
        Random random(size);
        if (!is_exact(mutate(spec, input, random).value_or(input))) std::abort();
        int candidates = 0;
        const Oracle oracle{[&](const std::string&) { return random.one_in(4); },
                            [&](bool exploring) { return !exploring && ++candidates < 60; }};
        if (!is_exact(shrink(spec, input, oracle))) std::abort();
    } catch (const puri::Error& error) {
        describe(error);
    }
    return 0;
}
