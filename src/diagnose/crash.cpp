// Why a run failed, from its language's stack trace, its signal or its exit status.

#include "diagnose/diagnose.hpp"
#include "run/languages/family.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace puri::diagnose {
namespace {

Note meaning_of_signal(int number) {
    switch (number) {
    case SIGSEGV:
    case SIGBUS: return Note("bad-address");
    case SIGFPE: return Note("division-by-zero");
    case SIGABRT: return Note("aborted");
    case SIGILL:
    case SIGTRAP: return Note("illegal-instruction");
    default: return Note("signal", number, strsignal(number));
    }
}

} // namespace

Notes ending(const run::Program& program, const run::Result& result) {
    const run::Family& family = *program.language.family;
    const Notes mistakes = family.run_mistakes(run::Code(*program.text, family.traits.quoting), result);
    Notes notes;
    if (const auto error = family.uncaught(result.errors, program.traced_name))
        notes.push_back(*error);
    else if (result.ending == run::Ending::signalled)
        notes.push_back(meaning_of_signal(result.code));
    else if (result.ending == run::Ending::wall_limit)
        add(notes, Note("waiting"));
    else if (result.ending == run::Ending::exited && !result.ok() && mistakes.empty())
        add(notes, Note("exit-status", result.code));
    add(notes, mistakes);
    return notes;
}

} // namespace puri::diagnose
