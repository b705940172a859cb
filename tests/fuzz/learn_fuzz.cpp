// Any text is a validator whose format can be learned, or is given up on. What is learned is a spec.

#include "format/learn/conditions.hpp"
#include "spec/spec.hpp"

using namespace puri;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const auto accepts_all = [](const std::string&) { return std::optional<std::string>(); };
    if (const auto text = learn::learn_spec({reinterpret_cast<const char*>(bytes), size}, accepts_all))
        spec::parse(*text);
    return 0;
}
