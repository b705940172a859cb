// An empty stand-in for ICU's 30 MB of locale data. Character properties and the UTF converters need none of it.
#include <unicode/utypes.h>

#include <array>

extern "C" alignas(16) const std::array<char, 64> U_ICUDATA_ENTRY_POINT{};
