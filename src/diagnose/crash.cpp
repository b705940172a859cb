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
    const bool void_main = std::ranges::count(mistakes, "void-main", &Note::code) > 0;
    Notes notes;
    if (const auto error = family.uncaught(result.errors, program.traced_name))
        notes.push_back(*error);
    else if (result.ending == run::Ending::signalled)
        notes.push_back(meaning_of_signal(result.code));
    else if (result.ending == run::Ending::wall_limit)
        add(notes, Note("waiting"));
    else if (result.ending == run::Ending::exited && !result.ok() && !void_main)
        add(notes, Note("exit-status", result.code));
    // A line break too many may give a wrong answer or a crash, but hardly takes time or memory.
    std::ranges::copy_if(mistakes, std::back_inserter(notes), [&](const Note& mistake) {
        return !result.broke_a_limit() || mistake.code != "kept-newline";
    });
    return notes;
}

Notes failure(const run::Program& program, const judge::Trial& trial, bool unsteady) {
    Notes hints = unsteady ? Notes{Note("unsteady")} : Notes{};
    add(hints, ending(program, trial.run));
    if (trial.verdict == judge::Verdict::output_limit) add(hints, Note("endless-output"));
    if (trial.verdict == judge::Verdict::wrong_answer) add(hints, wrong_answer(program, trial));
    return hints;
}

} // namespace puri::diagnose
