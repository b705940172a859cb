// Measures generating and validating: how they grow, and how they stand against scanf and fork.
// Exits with 1 if a target is missed.

#include "spec/spec.hpp"
#include "spec/generator.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>

namespace {

using namespace puri::spec;

/// The quickest of five rounds.
template <class Work>
double seconds(const Work& work) {
    std::chrono::duration<double> best = std::chrono::hours(1);
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

struct Timing {
    double generate;
    double validate;
    std::string input;
};

Timing timed(const std::string& body, const char* bound) {
    const Spec spec = parse(fmt::format("n:1..{}; {}", bound, body));
    Timing timing{};
    timing.generate = seconds([&] { timing.input = Generator(spec).generate({1, 0, Size::max}).text; });
    timing.validate = seconds([&] {
        if (validate(spec, timing.input)) throw std::logic_error("a generated input is invalid");
    });
    return timing;
}

bool row(const std::string& what, double ours, double theirs, double most) {
    fmt::print("| {} | {:.4g} ms | {:.4g} ms | {:.3g}x | {}x |\n", what, ours * 1e3, theirs * 1e3, ours / theirs, most);
    return ours / theirs <= most;
}

bool grows_linearly(const std::string& name, const std::string& body) {
    const Timing small = timed(body, "2e5");
    const Timing large = timed(body, "2e6");
    // Ten times the values; twice that allows for leaving the processor's caches.
    const bool generates = row("generate " + name + ": 2e6 against 2e5", large.generate, small.generate, 20);
    return row("validate " + name + ": 2e6 against 2e5", large.validate, small.validate, 20) && generates;
}

bool against_scanf() {
    Timing array = timed("a[n]:1..1e9", "2e6");
    const double theirs = seconds([&] {
        std::FILE* file = fmemopen(array.input.data(), array.input.size(), "r");
        for (long long value = 0; std::fscanf(file, "%lld", &value) == 1;) {
        }
        std::fclose(file);
    });
    return row("validate an array, against scanf", array.validate, theirs, 1);
}

bool against_fork(const std::string& name, const std::string& spec) {
    constexpr int inputs = 20'000;
    constexpr int forks = 500;
    Generator generator(parse(spec));
    const double ours = seconds([&] {
        for (std::uint64_t index = 0; index < inputs; ++index) generator.generate({1, index, Size::tiny});
    });
    const double theirs = seconds([] {
        for (int round = 0; round < forks; ++round) {
            if (fork() == 0) _exit(0);
            wait(nullptr);
        }
    });
    return row("a tiny " + name + ", against a fork", ours / inputs, theirs / forks, 0.1);
}

} // namespace

int main() try {
    const std::string tree = "repeat n-1 { u:1..n v:1..n }; require tree(u, v)";
    fmt::print("| Work | Time | Against | Ratio | At most |\n|---|---|---|---|---|\n");
    // The forks come first, while the process is small and they are cheapest.
    bool met = against_fork("array", "n:1..2e5; a[n]:1..1e9");
    met &= against_fork("tree", "n:1..2e5; " + tree);
    met &= against_scanf();
    met &= grows_linearly("an array", "a[n]:1..1e9");
    met &= grows_linearly("a permutation", "p[n]:1..n; require distinct(p)");
    met &= grows_linearly("a tree", tree);
    return met ? 0 : 1;
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 2;
}
