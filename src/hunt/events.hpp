#pragma once

#include "judge/trial.hpp"
#include "languages/program.hpp"

namespace puri::hunt {

struct Progress {
    enum class Stage { building, testing, hunting, shrinking, diagnosing, tracing, editing, verifying };

    Stage stage = Stage::building;
    std::size_t amount = 0; ///< The inputs or edits so far; while shrinking, the bytes of the smallest that fails.
};

/// Hears what happens during a check. This class itself ignores everything. Any thread may call it.
class EventSink {
public:
    virtual ~EventSink() = default;

    virtual void progressed(const Progress& /*progress*/) {}

    /// The solution has compiled.
    virtual void built(const run::Program& /*solution*/) {}

    /// The solution has run on a valid input. A failure is yet to be confirmed.
    virtual void ran(const judge::Trial& /*trial*/) {}

    /// A saved test has its verdict, in a check that runs them all.
    virtual void tested(const judge::Trial& /*test*/) {}

    /// The counterexample, shrunk and confirmed.
    virtual void found(const judge::Trial& /*counterexample*/) {}
};

} // namespace puri::hunt
