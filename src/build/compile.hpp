#pragma once

#include "build/dependencies.hpp"
#include "build/job.hpp"

#include <variant>

namespace puri::run {

/// What the compiler said against a source, which it names by the user's own path. Not yet made `visible`.
struct CompileError {
    std::string log;
    std::string text; ///< The source as it was compiled.
};

/// The steps of a build that a language may change. As it is, it runs the toolchain's `compile`.
class Builder {
public:
    virtual ~Builder() = default;

    /// What the result depends on besides the job's commands and files, such as environment variables.
    virtual Words surroundings(const Job& /*job*/) const { return {}; }
    virtual Result compile(const Job& job, const fs::path& folder) const;
    /// Why the source cannot be started though it has compiled, such as a missing `main`.
    virtual std::optional<std::string> missing_entry(const Job& /*job*/, const fs::path& /*folder*/) const {
        return std::nullopt;
    }
    virtual Dependencies dependencies(const Job& /*job*/, const fs::path& /*folder*/) const {
        return std::vector<fs::path>();
    }
};

/// Compiles a job unless the cache holds the result. `bytes` are what its text was decoded from. Thread-safe.
/// Throws an Error where the fault is the machine's or the toolchain's, and not the source's.
std::variant<BuildFolder, CompileError> compiled(const Job& job, const Builder& builder, std::string_view bytes);

/// Whether `command` starts with a program that must be installed, and not with one that the build makes.
bool needs_tool(const Words& command);

/// The files that are being compiled now, in any thread.
std::vector<fs::path> builds_under_way();

} // namespace puri::run
