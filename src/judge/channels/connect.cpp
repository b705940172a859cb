#include "judge/channels/connect.hpp"

#include "judge/channels/call.hpp"
#include "judge/channels/interactor.hpp"
#include "process/channels/file_channel.hpp"

namespace puri::judge {

run::Source connected(const Problem& problem, run::Source source, Role role) {
    if (problem.call) return with_call(problem, std::move(source), role == Role::reference);
    if (problem.files) source.channel = std::make_shared<run::FileChannel>(*problem.files, role == Role::reference);
    if (problem.interactor) source.channel = interactor_channel(problem);
    return source;
}

void suit_to_channel(Problem& problem, const std::optional<run::Source>& solution) {
    if (problem.call) fit_examples_to_spec(problem);
    // The solution's own files hold whatever it was last tried on, and whatever it made of that.
    if (problem.files)
        std::erase_if(problem.tests, [&](const Test& test) { return test.name == problem.files->input; });
    auto* comparison = std::get_if<Comparison>(&problem.checking);
    if (comparison != nullptr && problem.interactor) comparison->unit = Comparison::Unit::nothing;
    if (comparison == nullptr || !problem.call) return;
    comparison->unit = Comparison::Unit::values;
    comparison->has_fractions = has_fractions(problem, solution);
}

} // namespace puri::judge
