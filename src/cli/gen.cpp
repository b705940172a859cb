#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/seed.hpp"
#include "cli/status_line.hpp"
#include "hunt/setup.hpp"
#include "judge/built_in.hpp"
#include "judge/generators.hpp"
#include "judge/trusted.hpp"
#include "judge/validator.hpp"
#include "problem/saved_tests.hpp"
#include "reference/choice.hpp"
#include "spec/quicker.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"

#include <utility>

namespace puri::cli {
namespace {

/// The inputs of one `gen` command, each passed by the problem's validators.
class Inputs {
public:
    Inputs(const Options& options, const judge::Problem& problem)
        : options_(options), seed_(seed_of(options)), generators_(problem.generators.size()),
          validators_(judge::build_validators(problem)) {
        note(options, validators_.warnings);
        const bool needs_format = options.size || problem.generators.empty();
        auto format = needs_format ? format::format_of(problem, validators_) : format::given_format(problem);
        format.has_validator = !validators_.working.empty();
        learned_ = format.origin == format::Origin::validator;
        // A test is believed for good, so it has to keep every promise.
        const bool needs_generator = options.answers && format.may_hide_promises();
        if (format.spec && !needs_generator) {
            if (options.answers && format.is_guesswork())
                note(options, say("the spec is still a guess, so these tests may break the statement's limits",
                                  "명세가 아직 추측이므로 이 테스트는 문제의 제한을 어길 수 있습니다"));
            from_spec_.emplace(problem, format.spec);
            return;
        }
        if (problem.generators.empty())
            throw Error(say("this problem has no spec and no generator", "이 문제에는 명세도 생성기도 없습니다"),
                        say("add an input.spec to its folder, or give --spec",
                            "폴더에 input.spec을 넣거나 --spec을 지정하세요"));
        if (options.size)
            note(options, problem.spec ? say("the tests come from the generator, which chooses its own sizes",
                                             "테스트는 생성기가 만들며 크기도 생성기가 정합니다")
                                       : say("--size needs a spec; the generator chooses its own sizes",
                                             "--size는 명세가 있어야 적용됩니다. 크기는 생성기가 정합니다"));
        programs_ = judge::GeneratorPrograms(problem);
    }

    std::string next() {
        const int most_tries = learned_ ? 2000 : 200;
        Message why;
        for (int tries = 0; tries < most_tries; ++tries) {
            std::string input = from_spec_ ? from_spec(tries, why) : from_program();
            const auto objection = validators_.objection(input);
            if (!objection) return input;
            why = objection->why;
            if (objection->kind == judge::Validity::Kind::cannot_run)
                throw Error(say("the validator fails: {}", "검증기가 실패했습니다: {}", why));
        }
        throw Error(say("the validator rejected {} inputs in a row, the last one with: {}",
                        "검증기가 입력 {}개를 연달아 거부했습니다. 마지막 이유: {}", most_tries, why));
    }

private:
    std::string from_program() {
        const std::uint64_t turn = index_++;
        return programs_.generate(turn % generators_, seed_, turn / generators_);
    }

    /// A learned format may lack a condition that only short inputs meet by chance.
    std::string from_spec(int refusals, const Message& why_refused) {
        constexpr int patience = 6;
        spec::Recipe recipe{seed_, index_++, options_.size.value_or(spec::Size::small)};
        if (learned_) recipe.fit_bytes = hunt::largest_input_bytes;
        if (learned_ && refusals >= patience && recipe.size >= spec::Size::large) {
            recipe.halvings = std::min(refusals - patience + 1, 40);
            warn_of_lower_counts(why_refused);
        }
        spec::Generated made = from_spec_->generate(recipe);
        if (made.hard) warn_of_lower_counts(made.hard->cause);
        if (made.cut_to_fit)
            warn_of_lower_counts(say("an input may have {} MB at most", "입력은 {} MB를 넘을 수 없습니다",
                                     hunt::largest_input_bytes >> 20));
        return std::move(made.text);
    }

    void warn_of_lower_counts(const Message& why) {
        if (std::exchange(warned_, true)) return;
        note(options_, say("at full size: {}\nThe counts were lowered until it was met.",
                           "최대 크기에서: {}\n조건을 만족할 때까지 개수를 줄였습니다.", why));
    }

    const Options& options_;
    std::uint64_t seed_;
    std::size_t generators_;
    std::uint64_t index_ = 0;
    bool warned_ = false;
    bool learned_ = false;
    judge::Validators validators_;
    std::optional<judge::SpecGenerator> from_spec_;
    judge::GeneratorPrograms programs_;
};

/// Gives the answers to the inputs of one `gen` command.
class Answers {
public:
    explicit Answers(const judge::Problem& problem) : problem_(problem) {
        if (problem.has_built_in_answers()) return;
        if (problem.references.empty())
            throw Error(say("--answers needs a reference", "--answers에는 정답 코드가 필요합니다"),
                        say("give one with --ref", "--ref로 지정하세요"));
        reference_.emplace(reference::choose_reference(problem).program);
    }

    /// Nothing if the reference fails on it, as it may where a guarantee of the statement is broken.
    std::optional<std::string> to(const std::string& input) {
        if (!reference_) return problem_.built_in->answer(input);
        run::Result result = reference_->run(input, judge::trusted_limits);
        if (result.broke_a_limit())
            throw Error(say("the reference {}", "정답 코드 실행 실패: {}", judge::ending_of(result)),
                        say("ask for a smaller --size", "--size를 더 작게 지정하세요"));
        return result.ok() ? std::optional(std::move(result.output)) : std::nullopt;
    }

private:
    const judge::Problem& problem_;
    std::optional<run::Runner> reference_;
};

void add_tests(const Options& options, const judge::Problem& problem, Inputs& inputs, StatusLine& status) {
    constexpr std::size_t patience = 300;
    Answers answers(problem);
    problem::TestFolder folder(*options.out);
    const std::uint64_t count = options.count.value_or(1);
    const std::uint64_t first = folder.last_number() + 1;
    std::uint64_t added = 0;
    for (std::size_t misses = 0; added < count && misses < patience; ++misses) {
        status.show(say("making tests: {}", "테스트 만드는 중: {}개", added));
        judge::Trial test{inputs.next()};
        if (folder.files_with(test.input).empty()) test.expected = answers.to(test.input);
        if (!test.expected) continue;
        folder.add(fmt::format("{:03}", first + added++), test);
        misses = 0;
    }
    status.clear();
    const Message why = say("the last {} inputs were all in the folder already, or made the reference fail",
                            "마지막 입력 {}개가 모두 폴더에 이미 있거나 정답 코드가 실패하는 입력이었습니다", patience);
    if (added == 0) throw Error(say("no test was added: {}", "테스트를 추가하지 못했습니다: {}", why));
    note(options, say("added {} to {}, from {:03}.in on", "테스트 {} 추가: {}, {:03}.in부터",
                      count_text(added, "test", "개"), visible(options.out->native()), first));
    if (added < count) note(options, why);
}

} // namespace

int gen(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    note(options, spec::quicker_ways(judge::spec_of(problem)));
    StatusLine status(options.lang);
    status.progressed({});
    Inputs inputs(options, problem);
    if (options.answers) {
        add_tests(options, problem, inputs, status);
        return 0;
    }
    status.show(say("making inputs", "입력 만드는 중"));
    if (!options.out) {
        const std::string input = inputs.next();
        status.clear();
        print(input);
        return 0;
    }
    const std::uint64_t count = options.count.value_or(1);
    const auto path = [&](std::uint64_t number) { return *options.out / fmt::format("{:03}.in", number); };
    for (std::uint64_t number = 1; number <= count; ++number)
        if (fs::exists(path(number))) throw cannot_write(path(number), EEXIST);
    for (std::uint64_t number = 1; number <= count; ++number) {
        const std::string input = inputs.next();
        make_folders(*options.out);
        write_new_file(path(number), input);
    }
    status.clear();
    note(options,
         say("wrote {} to {}", "{} 저장 위치: {}",
             count == 1 ? verbatim("001.in") : say("{} inputs", "입력 {}개", count), visible(options.out->native())));
    return 0;
}

} // namespace puri::cli
