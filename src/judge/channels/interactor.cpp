#include "judge/channels/interactor.hpp"

#include "judge/ruling_files.hpp"
#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "languages/build.hpp"
#include "languages/coverage.hpp"
#include "process/channels/dialogue.hpp"
#include "process/lasting_server.hpp"
#include "process/runner.hpp"
#include "text/unicode.hpp"

#include <unordered_map>

namespace puri::judge {
namespace {

using TestsByHash = std::unordered_map<std::size_t, const Test*>;

/// The tests that have more to tell an interactor than their input.
TestsByHash tests_with_more(const Problem& problem) {
    TestsByHash tests;
    for (const Test& test : problem.tests)
        if ((test.answer || test.interactor_arguments) && std::holds_alternative<Content>(test.input))
            tests.emplace(std::hash<std::string>{}(input_of(test)), &test);
    return tests;
}

Message calling_rules(Convention convention) {
    if (convention == Convention::kattis)
        return say("a Kattis interactor exits with 42 to accept or 43 to reject",
                   "Kattis 인터랙터는 맞으면 42, 틀리면 43으로 종료해야 합니다");
    return say(
        "it is run as `interactor INPUT OUTPUT`, and exits with 0 to accept or 1 to reject, also when the "
        "solution says nonsense or stops early. Only a saved test's answer is given as a third file",
        "인터랙터는 `interactor 입력 출력` 꼴로 실행되고, 맞으면 0, 틀리면 1로 종료해야 합니다. "
        "풀이가 엉뚱한 출력을 하거나 일찍 끝나도 마찬가지입니다. 세 번째 인자인 정답 파일은 저장된 테스트에만 있습니다");
}

class InteractorChannel final : public run::Channel {
public:
    InteractorChannel(JudgeProgram interactor, run::Program built, std::shared_ptr<const TestsByHash> tests,
                      bool needs_answers)
        : interactor_(std::move(interactor)), built_(std::move(built)), tests_(std::move(tests)),
          needs_answers_(needs_answers) {}

    std::unique_ptr<Channel> copy() const override {
        return std::make_unique<InteractorChannel>(interactor_, built_, tests_, needs_answers_);
    }

    std::vector<int> streams() override { return solutions_link_.streams(); }

    std::optional<run::Result> run(run::Server& server, const run::Errand& errand) override {
        if (!server.alive()) return std::nullopt;
        run::Limits limits = until(errand.limits.deadline);
        limits.cpu_seconds = own_seconds + errand.limits.cpu_seconds;
        limits.output_bytes = run::Limits().output_bytes;
        run::Server& own = own_server(limits);
        const run::Words arguments = arguments_for(errand.input);
        if (errand.prints_coverage) server.output_file = run::coverage_file;
        auto [result, ruling, unflushed] = run::converse({server, solutions_link_, errand.limits, errand.arguments},
                                                         {own, own_link_, limits, arguments}, errand.heading,
                                                         accepting_status(interactor_.convention));
        if (!unflushed.empty() && !errand.prints_coverage)
            throw Error(say("the interactor {} waits for the solution, and has not flushed \"{}\"",
                            "인터랙터({})가 \"{}\" 출력을 flush하지 않은 채 풀이를 기다립니다",
                            visible(interactor_.source.file.native()), unflushed));
        if (result && errand.prints_coverage) result->output = result->file.value_or("");
        if (result && ruling && !errand.prints_coverage) apply(*ruling, *result);
        return result;
    }

private:
    static constexpr double own_seconds = 10;

    /// A runtime that is shared between runs may give up half way, which a dialogue cannot take.
    run::Server& own_server(const run::Limits& limits) {
        if (!files_) {
            const run::Program program = files_.emplace().with_access(built_);
            fresh_.emplace(program.plain, run::Server::Kind::plain, own_link_.streams());
            if (!program.warm.words.empty() && !program.shares_process)
                warm_.emplace(program.warm, run::Server::Kind::fork, own_link_.streams());
        }
        if (warm_ && !warm_->under(limits).alive()) warm_.reset();
        return (warm_ ? warm_ : fresh_)->under(limits);
    }

    run::Words arguments_for(std::string_view input) const {
        using run::operator+;
        const auto known = tests_->find(std::hash<std::string_view>{}(input));
        const Test* test = known == tests_->end() ? nullptr : known->second;
        const std::optional<std::string> answer = test != nullptr ? answer_of(*test) : std::nullopt;
        if (!answer && needs_answers_)
            throw Error(say("the interactor {} needs an answer file, and this input has none",
                            "인터랙터({})에는 정답 파일이 필요한데 이 입력에는 없습니다",
                            visible(interactor_.source.file.native())),
                        say("save the input as a test, with its answer", "입력을 정답과 함께 테스트로 저장하세요"));
        const std::string input_file = files_->handed_over("input", input);
        const fs::path feedback = files_->new_feedback();
        if (interactor_.convention == Convention::kattis)
            return run::Words{input_file, files_->handed_over("answer", answer.value_or("")), feedback} +
                   (test != nullptr && test->interactor_arguments ? *test->interactor_arguments
                                                                  : interactor_.arguments);
        const run::Words paths{input_file, feedback / "output"};
        return answer ? paths + run::Words{files_->handed_over("answer", *answer)} : paths;
    }

    void apply(const run::Result& ruling, run::Result& result) const {
        const std::optional<bool> accepted = ruling_of(built_, interactor_.convention, ruling);
        if (accepted == true) {
            result.output = files_->feedback("output");
            return;
        }
        const std::string words = files_->reason_in(ruling);
        if (accepted) {
            result.rejection = words;
            result.ending = run::Ending::exited;
            result.code = 0;
        } else if (result.ok()) {
            throw Error(say("the interactor {} failed: it {}{}", "인터랙터 {} 자체가 실패했습니다: {}{}",
                            visible(interactor_.source.file.native()), ending_of(ruling),
                            words.empty() ? "" : '\n' + words),
                        calling_rules(interactor_.convention));
        }
    }

    JudgeProgram interactor_;
    run::Program built_;
    std::shared_ptr<const TestsByHash> tests_;
    bool needs_answers_;
    run::Link solutions_link_;
    run::Link own_link_;
    std::optional<RulingFiles> files_;
    std::optional<run::LastingServer> fresh_;
    std::optional<run::LastingServer> warm_;
};

/// Nothing if `player` does not build.
std::optional<run::Result> dialogue_on(const Test& test, Problem problem, run::Source player) {
    problem.tests = {test};
    player.channel = interactor_channel(problem);
    const auto built = run::build(player);
    const auto* program = std::get_if<run::Program>(&built);
    if (program == nullptr) return std::nullopt;
    return run::Runner(*program, run::Start::fresh).run(input_of(test), reference_limits(problem, program->language));
}

bool needs_answers(const Problem& problem, const run::Source& solution) {
    constexpr int most_tried = 3;
    const auto reference = std::ranges::find_if(problem.references, run::can_build);
    const run::Source& player = reference != problem.references.end() ? *reference : solution;
    for (int tried = 0; Test test : problem.tests) {
        if (!test.answer || ++tried > most_tried) continue;
        const auto with_answer = dialogue_on(test, problem, player);
        if (!with_answer || !with_answer->ok()) return false;
        test.answer.reset();
        try {
            if (dialogue_on(test, problem, player).value_or(run::Result()).rejection) return true;
        } catch (const Error&) {
            return true; // The interactor itself has failed.
        }
    }
    return false;
}

} // namespace

std::shared_ptr<const run::Channel> interactor_channel(const Problem& problem) {
    return std::make_shared<InteractorChannel>(
        *problem.interactor, build_trusted(problem.interactor->source, say("interactor", "인터랙터")),
        std::make_shared<TestsByHash>(tests_with_more(problem)), problem.interactor_needs_answers);
}

void limit_to_saved_tests_if_needed(Problem& problem, const run::Source& solution) {
    if (!problem.interactor || !needs_answers(problem, solution)) return;
    problem.interactor_needs_answers = true;
    problem.spec.reset();
    problem.generators.clear();
    problem.validators.clear();
}

} // namespace puri::judge
