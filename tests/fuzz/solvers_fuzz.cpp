// `solve` and `explain` accept the same inputs, and refuse the others with an Error. The first byte picks the problem.

#include "classics/classics.hpp"
#include "text/error.hpp"

#include <array>
#include <cstdlib>

namespace {

template <class Work>
bool accepts(const Work& work) {
    try {
        work();
        return true;
    } catch (const puri::Error& error) {
        describe(error);
        return false;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (size == 0) return 0;
    using namespace puri::classics;
    static const std::array all{wheel(), messi(), shuffle()};
    const puri::judge::BuiltIn& problem = all[bytes[0] % all.size()];
    const std::string_view input(reinterpret_cast<const char*>(bytes) + 1, size - 1);
    if (accepts([&] { problem.answer(input); }) != accepts([&] { problem.explain(input); })) std::abort();
    return 0;
}
