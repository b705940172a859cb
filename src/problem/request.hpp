#pragma once

#include "build/source.hpp"
#include "judge/any_order.hpp"
#include "process/channels/file_names.hpp"

#include <cstdint>
#include <optional>

namespace puri::problem {

/// Which programs run in the sandbox.
enum class Confinement { archive_only, all, none };

/// All that the user has said about which problem is meant, and about how it differs from what is stored.
struct ProblemRequest {
    std::optional<run::Source> solution;
    std::optional<std::string> name; ///< A built-in, a folder, or one of the archive's such as boj:1753.

    std::optional<std::string> spec;
    std::optional<fs::path> spec_file;
    std::optional<fs::path> statement;
    std::optional<fs::path> input;
    std::optional<fs::path> reference;
    std::optional<fs::path> generator;
    std::optional<fs::path> validator;
    std::optional<fs::path> checker;
    std::optional<fs::path> interactor;
    std::optional<std::string> call;
    std::optional<run::FileNames> files;
    std::optional<double> tolerance;
    std::optional<judge::AnyOrder> any_order;
    std::optional<double> seconds;
    std::optional<std::uint64_t> megabytes;
    Confinement confinement = Confinement::archive_only;
};

} // namespace puri::problem
