#pragma once

#include "judge/problem.hpp"
#include "languages/program.hpp"
#include "process/result.hpp"
#include "process/scratch.hpp"

namespace puri::judge {

/// The files that a checker or an interactor is handed, and those that it writes.
class RulingFiles {
public:
    RulingFiles();

    /// A confined program reads these files, and writes only its feedback.
    run::Program with_access(run::Program program) const;

    /// Writes a file for it to read, and gives its path.
    std::string handed_over(const char* name, std::string_view content) const;

    /// The folder that it may write to, emptied.
    fs::path new_feedback() const;

    /// A file of that folder. Empty if it was not written.
    std::string feedback(const char* name) const;

    /// The last lines in which a program that has run gives its reason, made visible.
    std::string reason_in(const run::Result& result) const;

private:
    fs::path feedback_folder() const { return folder_.path() / "feedback/"; }

    run::ScratchFolder folder_;
};

constexpr int accepting_status(Convention convention) {
    return convention == Convention::kattis ? 42 : 0;
}

/// Whether such a program has accepted or rejected. Nothing if it has failed itself.
std::optional<bool> ruling_of(const run::Program& program, Convention convention, const run::Result& result);

} // namespace puri::judge
