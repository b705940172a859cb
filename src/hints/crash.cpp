// Why a run failed, from its language's stack trace, its signal or its exit status.

#include "hints/hints.hpp"
#include "languages/family.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace puri::hints {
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

std::optional<Note> split_at_crlf(const run::Code& code) {
    for (const std::string_view literal : code.literals())
        if (literal == R"(\r\n)" && code.before(literal).ends_with("split("))
            return Note("split-at-crlf").at(code.line_at(literal.data() - code.text().data()));
    return std::nullopt;
}

/// Whether the program behaves differently without the last line break, or with a space before each. A grid that is
/// read with its line breaks, and only indexed, does not.
bool minds_line_ends(const run::Program& program, const judge::Trial& trial, run::Limits limits) {
    constexpr double patience = 1;
    if (trial.run.broke_a_limit() || trial.run.dialogue || program.source.function) return false;
    limits.deadline = run::now() + patience;
    run::Runner runner(program, run::Start::fresh);
    const auto differs_on = [&](const std::string& input) {
        const run::Result result = runner.run(input, limits);
        return result.output != trial.run.output || result.ok() != trial.run.ok();
    };
    bool minds = false;
    run::until_interrupted([&] {
        minds = differs_on(trial.input.substr(0, trial.input.size() - 1)) ||
                differs_on(filled(trial.input, {{"\n", " \n"}}));
    });
    return minds;
}

} // namespace

Notes ending(const run::Program& program, const run::Result& result) {
    const run::Family& family = *program.language.family;
    const run::Code code(*program.text, family.traits.quoting);
    Notes mistakes = family.run_mistakes(code, result);
    add(mistakes, split_at_crlf(code));
    Notes notes;
    add(notes, result.remark);
    if (const auto error = family.uncaught(result.errors, program.traced_name))
        notes.push_back(*error);
    else if (result.ending == run::Ending::signalled)
        notes.push_back(meaning_of_signal(result.code));
    else if (result.ending == run::Ending::wall_limit && !result.remark)
        add(notes, Note("waiting"));
    else if (result.ending == run::Ending::exited && !result.ok() && !result.rejection)
        add(notes, Note("exit-status", result.code));
    add(notes, mistakes);
    if (program.source.channel && program.source.channel->has_files())
        std::erase_if(notes, [](const Note& note) { return note.is_about(notes::own_files); });
    return notes;
}

Notes failure(const run::Program& program, const judge::Trial& trial, bool unsteady, const run::Limits& limits) {
    Notes hints = unsteady ? Notes{Note("unsteady")} : Notes{};
    if (!trial.earlier.empty()) add(hints, Note("kept-state"));
    add(hints, ending(program, trial.run));
    if (trial.verdict == judge::Verdict::output_limit) add(hints, Note("endless-output"));
    if (trial.verdict == judge::Verdict::wrong_answer && trial.shows_expected())
        add(hints, wrong_answer(program, trial));
    std::erase_if(hints, [&](const Note& hint) {
        return hint.is_about(notes::kept_newline) && !minds_line_ends(program, trial, limits);
    });
    return hints;
}

} // namespace puri::hints
