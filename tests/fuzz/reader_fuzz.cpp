// Any input is valid or has a placed fault; and a valid one, tidied, is valid still. The first byte picks the spec.

#include "spec/spec.hpp"

#include <array>
#include <cstdlib>

using namespace puri::spec;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const std::array specs{
        parse("n:0..1e18; a[n]:-5..i; require distinct(a) or sorted(a)"),
        parse("n:1..9 m:0..9; repeat m { u:1..n v:1..n }; require simple(u, v) and (connected(u, v) or acyclic(u, v))"),
        parse(R"(repeat 0..9 until "0 0" { r:0..3 c:0..3; repeat r { row:[.#]{c} } }; require count(row, "#") < 9)"),
        parse("t:1..3; blank; repeat t { repeat 1..9 until blank { x:real(-9..9,3) } }; require sum(x) < 9"),
        parse("repeat 0..9 until eof { either { 1 c:1..9 } or { 2 d:1..sum(c)-sum(d) } or { \"say\" s:[ -~]{0..9} } }"),
        parse(R"(w[2]:[1-9][0-9]{0..3}":"[a-z]{0..2} op:{"a","bc"}; require increasing(w) and w[1][1] != "7")"),
    };
    if (size == 0) return 0;
    const Spec& spec = specs[bytes[0] % specs.size()];
    const std::string_view input(reinterpret_cast<const char*>(bytes) + 1, size - 1);
    const auto fault = validate(spec, input);
    const auto tidied = tidy(spec, input);
    if (fault ? !fault->place || tidied : validate(spec, *tidied, Layout::exact).has_value()) std::abort();
    if (!validate(spec, input, Layout::exact) && tidied != input) std::abort();
    return 0;
}
