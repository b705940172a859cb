#include "check/last_failure.hpp"

#include "build/cache.hpp"

#include <unistd.h>

#include <algorithm>

namespace puri::check {
namespace {

using run::digest;

/// What vouches for an input where no spec does: if a generator changes, its old inputs may be invalid.
std::string identity_of(const judge::Problem& problem) {
    std::string identity = problem.built_in != nullptr || problem.name.empty()
                               ? problem.name
                               : fs::weakly_canonical(problem.name).native();
    if (problem.name.empty() && !problem.references.empty())
        identity = fs::weakly_canonical(problem.references[0].file);
    for (const run::Source& generator : problem.generators) identity += '\0' + read_bytes(generator.file);
    return identity;
}

void replace_file(const fs::path& file, std::string_view content) {
    const fs::path draft = fmt::format("{}.{}", file.native(), getpid());
    write_new_file(draft, content);
    fs::rename(draft, file);
}

/// Removes the oldest files past a few hundred, or past 256 MB.
void prune(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const auto& entry : fs::directory_iterator(folder)) files.emplace_back(entry.last_write_time(), entry.path());
    std::ranges::sort(files, std::greater{});
    std::uintmax_t bytes = 0;
    for (std::size_t kept = 0; const auto& [time, file] : files) {
        bytes += fs::file_size(file);
        if (++kept > 400 || bytes > 256 * run::megabyte) fs::remove(file);
    }
}

} // namespace

LastFailure::LastFailure(const fs::path& source, const judge::Problem& problem, const Effort& effort) {
    const std::string name = digest(fs::weakly_canonical(source).native() + '\0' + identity_of(problem));
    file_ = run::Cache::usual_folder().parent_path() / "counterexamples" / (name.substr(0, 12) + ".in");
    stamp_file_ = fs::path(file_).replace_extension(".stamp");
    if (effort.hunt->inputs && !effort.given.own)
        stamp_ = digest(fmt::format("{} {} {}", effort.seed, *effort.hunt->inputs, read_bytes(source)));
}

std::optional<std::string> LastFailure::recall() const {
    try {
        std::string input = read_bytes(file_);
        const std::string record = read_bytes(stamp_file_);
        // The input's own digest shows up a file that was damaged.
        if (!record.starts_with(digest(input)) || (!stamp_.empty() && record.ends_with(stamp_))) return std::nullopt;
        return input;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<fs::path> LastFailure::keep(std::string_view input) const {
    try {
        make_folders(file_.parent_path());
        prune(file_.parent_path());
        replace_file(file_, input);
        replace_file(stamp_file_, digest(input) + stamp_);
        return file_;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace puri::check
