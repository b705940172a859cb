#include "format/input_format.hpp"

#include "format/learn/learned.hpp"
#include "judge/generators.hpp"
#include "spec/infer.hpp"

namespace puri::format {

std::string_view code_of(Origin origin) {
    return origin == Origin::written ? "written" : origin == Origin::validator ? "validator" : "samples";
}

bool InputFormat::has_guesses() const {
    return spec::holds_guesses(text);
}

std::optional<Note> InputFormat::doubt_about(const judge::Trial& failure) const {
    if (failure.test != nullptr) return std::nullopt;
    if (is_guesswork() && !failure.is_given) return Note("validity-guessed");
    return assumptions.doubt_about(failure, spec);
}

InputFormat given_format(const judge::Problem& problem) {
    InputFormat format{.spec = judge::spec_of(problem), .has_generator = !problem.generators.empty()};
    if (!format.spec) return format;
    format.text = problem.spec->text;
    format.origin = format.has_guesses() ? Origin::samples : Origin::written;
    return format;
}

InputFormat format_of(const judge::Problem& problem, judge::Validators& validators) {
    InputFormat format = given_format(problem);
    if (learn::may_be_learned(problem)) {
        const std::string source = read_text(problem.validators[0].source.file);
        if (const std::string text = learn::learned_spec(source, validators); !text.empty())
            format = {Origin::validator, text, spec::parse(text, "learned spec"), format.has_generator};
        format.assumptions = Assumptions(source, problem, format.spec);
    }
    format.has_validator = !validators.working.empty();
    return format;
}

} // namespace puri::format
