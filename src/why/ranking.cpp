#include "why/ranking.hpp"

#include "code/code.hpp"
#include "steps/origins.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace puri::why {
namespace {

using Kind = run::Node::Kind;

/// Whether it is worth showing: a usual edit of one line, that mends most failures and breaks nothing.
bool is_partial_repair(const HelpfulEdit& edit, const std::vector<NewLine>& lines) {
    constexpr std::size_t telling_failures = 4;
    const auto& [failures, mended, passes, broken] = edit.effect;
    return lines.size() == 1 && edit.proposal.cost < 3.5 && broken == 0 && 2 * mended > failures &&
           (edit.later_failure || (mended < failures && failures >= telling_failures));
}

} // namespace

bool Ranking::Ground::offer(double more, std::optional<Note> why) {
    if (more <= weight) return false;
    weight = more;
    reason = std::move(why);
    return true;
}

void Ranking::add_coverage(Evidence evidence) {
    // The lines that such a pass did not come to would look guilty.
    std::erase_if(evidence.passes, [](const Witness& pass) { return pass.is_partial; });
    double most = 0;
    for (const auto& [line, suspicion] : suspicion_of_lines(evidence)) {
        most = std::max(most, suspicion);
        const auto runs = [at = line](const Witness& witness) { return witness.runs(at); };
        const std::size_t failures = std::ranges::count_if(evidence.failures, runs);
        const std::size_t passes = std::ranges::count_if(evidence.passes, runs);
        const bool tells = evidence.passes.size() >= 3 &&
                           share(failures, evidence.failures.size()) - share(passes, evidence.passes.size()) >= 0.5;
        const Note reason("runs-on-failures", failures, evidence.failures.size(), passes, evidence.passes.size());
        lines_[line].coverage.offer(suspicion, tells ? std::optional(reason) : std::nullopt);
    }
    // No trace shows a function's first line, or a declaration outside functions.
    for (auto& [number, line] : lines_)
        if (line.coverage.weight == 0) line.coverage.weight = 0.8 * most;
}

void Ranking::add_named(const Note& reason) {
    const std::size_t line = *reason.line;
    lines_[line].named.offer(0.5, reason.at(std::nullopt));
    for (const run::Node* name : outline_.on_line(line, Kind::name)) {
        const std::string_view word = outline_.text(*name);
        const auto declares = [&](const run::Node* variable) {
            const std::string_view text = outline_.text(*variable);
            return text.starts_with(word) && (text == word || !run::is_word(text.substr(word.size())));
        };
        std::size_t above = line - 1;
        while (above > 0 && std::ranges::none_of(outline_.on_line(above, Kind::variable), declares)) --above;
        if (above > 0)
            lines_[above].named.offer(name->may_be_number() ? 0.2 : 0.35,
                                      Note("declares", visible_head(word, 30), line));
    }
}

void Ranking::add_time(const run::Trace& trace) {
    constexpr double least_share = 0.05;
    double all = 0;
    for (const auto& [line, seconds] : trace.seconds) all += seconds;
    for (const auto& [line, seconds] : trace.seconds)
        if (seconds >= least_share * all)
            lines_[line].named.offer(0.5 + seconds / all, Note("time-goes-here", std::lround(100 * seconds / all)));
}

void Ranking::add_edits(std::span<const HelpfulEdit> edits) {
    constexpr double telling_weight = 0.12;
    for (const HelpfulEdit& edit : edits) {
        const std::vector<NewLine> lines = new_lines(outline_, edit.proposal.change);
        const double weight = weight_of(edit.effect, edit.proposal);
        const bool is_shown = is_partial_repair(edit, lines);
        std::optional<Note> reason;
        if (weight >= telling_weight) reason = Note("sways-failures");
        if (is_shown)
            reason = edit.later_failure ? Note("edit-then-fails", judge::name_of(*edit.later_failure))
                                        : Note("edit-mends", edit.effect.mended, edit.effect.failures);
        Line& line = lines_[edit.proposal.line];
        if (line.edits.offer(weight, reason))
            line.partial_edit = is_shown ? std::optional(lines[0].text) : std::nullopt;
    }
}

void Ranking::add_slice(const steps::Walkthrough& walk) {
    constexpr std::size_t few_lines = 5;
    const auto failing = walk.failing_step();
    if (!failing || walk.differs) return;
    has_slice_ = true;
    std::set<std::size_t> working;
    std::size_t last = 0;
    for (const std::size_t step : steps::slice_of(walk.run, *failing)) {
        const std::size_t line = walk.run.line_of(step);
        lines_[line].slice.offer(0.1, std::nullopt);
        if (!outline_.on_line(line, Kind::operation).empty() && outline_.on_line(line, Kind::loop).empty())
            working.insert(last = line);
    }
    if (walk.wrong && !working.empty() && working.size() <= few_lines)
        lines_[last].slice.offer(0.15, Note("works-it-out"));
}

void Ranking::add_counterpart(const Note& reason) {
    lines_[*reason.line].counterpart.offer(0.4, reason.at(std::nullopt));
}

double Ranking::suspicion_of(std::size_t line) const {
    return lines_.contains(line) ? lines_.at(line).coverage.weight + lines_.at(line).named.weight : 0;
}

/// Where nothing else tells, the line that does more has more room for a mistake.
double Ranking::score_of(std::size_t number, const Line& line) const {
    const std::size_t parts =
        outline_.on_line(number, Kind::operation).size() + outline_.on_line(number, Kind::number).size();
    return line.edits.weight + line.coverage.weight + line.named.weight + line.counterpart.weight + line.slice.weight +
           0.05 * std::log2(1 + static_cast<double>(parts));
}

std::vector<Suspect> Ranking::suspects() const {
    constexpr double far_behind = 0.6;
    std::multimap<double, std::size_t, std::greater<>> ranked;
    for (const auto& [number, line] : lines_)
        if (!outline_.line(number).empty()) ranked.emplace(score_of(number, line), number);
    std::vector<Suspect> suspects;
    for (const auto& [score, number] : ranked) {
        if (suspects.size() == Location::most_suspects || score < ranked.begin()->first - far_behind) break;
        const Line& line = lines_.at(number);
        // A line that the failure does not depend on runs along with the faulty one, and no more.
        const bool is_bystander = has_slice_ && line.slice.weight == 0 && line.edits.weight == 0;
        const std::optional<Note> none;
        for (const auto* reason : {line.partial_edit ? &line.edits.reason : &none, &line.named.reason,
                                   &line.counterpart.reason, is_bystander ? &none : &line.coverage.reason,
                                   &line.edits.reason, suspects.empty() ? &line.slice.reason : &none}) {
            const auto has_it_too = [&](const Suspect& other) {
                return other.reason.row == (*reason)->row && other.reason.arguments == (*reason)->arguments;
            };
            if (!*reason || std::ranges::any_of(suspects, has_it_too)) continue;
            suspects.push_back({number, std::string(outline_.line(number)), **reason,
                                reason == &line.edits.reason ? line.partial_edit : std::nullopt});
            break;
        }
    }
    return suspects;
}

} // namespace puri::why
