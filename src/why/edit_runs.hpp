#pragma once

#include "hunt/worker.hpp"
#include "process/runner.hpp"
#include "why/evidence.hpp"
#include "why/proposals.hpp"

namespace puri::why {

/// Proposals that are made together, by their indexes.
using Combination = std::vector<std::size_t>;

/// How an edited program did on one input.
struct Mark {
    bool passes = false;
    double merit = 0;       ///< 1 for a pass, 0 for a crash, and more for a wrong answer the closer it is.
    std::size_t output = 0; ///< A hash.
    double seconds = 0;
};

/// Runs edited programs. Most are chosen within one build as it runs; a few of the others get their own.
class EditRuns {
public:
    /// One edited program, for one thread.
    class Edited {
    public:
        Mark on(const Witness& witness);

    private:
        friend EditRuns;
        Edited(const EditRuns& runs, const hunt::Worker& worker) : runs_(runs), worker_(worker) {}

        const EditRuns& runs_;
        const hunt::Worker& worker_;
        std::optional<run::Runner> own_;
        run::Runner* switched_ = nullptr;
        std::vector<std::size_t> numbers_;
    };

    /// `source` is confined or not as the edited programs are to be. Throws an Error if they cannot be, or if the
    /// sandbox changes what it does.
    EditRuns(const hunt::Workers& workers, const run::Limits& limits, run::Source source, const run::Outline& outline,
             std::span<const Proposal> proposals, Evidence evidence);

    /// Those of the evidence on which the unedited program does as before, failures first.
    const std::vector<Witness>& witnesses() const { return witnesses_; }

    /// Whether `more` can be tried on top of `base`, which may be empty.
    bool can_add(const Combination& base, std::size_t more) const;

    /// Nothing if it does not compile.
    std::optional<Edited> start(const hunt::Worker& worker, const Combination& combination);

    run::Change change_of(const Combination& combination) const;
    run::Source source_with(const Combination& combination) const;

private:
    enum class Way { none, refused, switched, alone };

    std::optional<run::Program> build_switched();
    void choose_alone(std::size_t most);
    bool keep_those_that_repeat();
    double seconds_for(const judge::Trial& trial) const;

    const hunt::Workers& workers_;
    run::Limits limits_;
    run::Source source_;
    const run::Outline& outline_;
    std::span<const Proposal> proposals_;
    std::vector<Way> ways_;
    std::map<std::size_t, std::vector<run::Switched::Extent>> held_;
    std::vector<Witness> witnesses_;
    std::vector<run::Runner> runners_; ///< Of the switched program, by worker.
    double usual_seconds_ = 0;         ///< That the switched program takes on a witness.
    double patience_ = 10;             ///< Times what a run should take.
};

} // namespace puri::why
