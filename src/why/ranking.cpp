#include "why/ranking.hpp"

#include "code/code.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace puri::why {
namespace {

using Kind = run::Node::Kind;

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
}

/// Mending one failure may be chance, and an edit that no person would make says less.
double weight_of(const TriedEdit& edit) {
    const auto& [failures, mended, passes, broken] = edit.effect;
    const double good = share(mended, failures + 1) * std::pow(1 - share(broken, passes + 1), 3);
    const bool is_exposed = edit.verification && edit.verification->failure;
    const double whole = edit.is_verified() ? 10 : !edit.effect.is_complete() ? 0 : is_exposed ? 0.2 : 0.5;
    return (good + whole) * (1.1 - 0.1 * edit.proposal.cost);
}

Note reason_of(const TriedEdit& edit) {
    if (edit.is_verified()) return Note("edit-passes", edit.verification->inputs);
    if (edit.verification && edit.verification->failure)
        return Note("edit-then-fails", judge::name_of(edit.verification->failure->verdict));
    return Note("edit-mends", edit.effect.mended, edit.effect.failures, edit.effect.broken, edit.effect.passes);
}

} // namespace

void Ranking::Ground::offer(double more, const Note& why) {
    if (more <= weight) return;
    weight = more;
    reason = why;
}

void Ranking::add_coverage(Evidence evidence) {
    // The lines that such a pass did not come to would look guilty.
    std::erase_if(evidence.passes, [](const Witness& pass) { return pass.is_partial; });
    double most = 0;
    for (const auto& [line, suspicion] : suspicion_of_lines(evidence)) {
        most = std::max(most, suspicion);
        const auto runs = [at = line](const Witness& witness) { return witness.runs(at); };
        lines_[line].coverage.offer(suspicion,
                                    Note("runs-on-failures", std::ranges::count_if(evidence.failures, runs),
                                         evidence.failures.size(), std::ranges::count_if(evidence.passes, runs),
                                         evidence.passes.size()));
    }
    // No trace shows a function's first line, or a declaration outside functions.
    for (auto& [number, line] : lines_)
        if (!line.coverage.reason) line.coverage.weight = 0.8 * most;
}

void Ranking::add_named(std::size_t line, const Note& reason) {
    lines_[line].named.offer(0.5, reason);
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

void Ranking::add_edits(std::span<const TriedEdit> edits) {
    for (const TriedEdit& edit : edits) {
        Line& line = lines_[edit.proposal.line];
        line.edits.offer(weight_of(edit), reason_of(edit));
        if (edit.is_verified()) line.edit = new_line(outline_, edit.proposal);
    }
}

double Ranking::suspicion_of(std::size_t line) const {
    return lines_.contains(line) ? lines_.at(line).coverage.weight + lines_.at(line).named.weight : 0;
}

/// Where nothing else tells, the line that does more has more room for a mistake.
double Ranking::score_of(std::size_t number, const Line& line) const {
    const std::size_t parts =
        outline_.on_line(number, Kind::operation).size() + outline_.on_line(number, Kind::number).size();
    return line.edits.weight + line.coverage.weight + line.named.weight +
           0.05 * std::log2(1 + static_cast<double>(parts));
}

std::vector<Suspect> Ranking::suspects() const {
    constexpr double telling_weight = 0.25;
    std::multimap<double, Suspect, std::greater<>> ranked;
    for (const auto& [number, line] : lines_) {
        const Ground& first = line.edits.weight > std::max(telling_weight, line.named.weight) ? line.edits : line.named;
        const auto& reason = first.reason           ? first.reason
                             : line.coverage.reason ? line.coverage.reason
                                                    : line.edits.reason;
        if (reason && !outline_.line(number).empty())
            ranked.emplace(score_of(number, line), Suspect{number, std::string(outline_.line(number)), line.edit,
                                                           *reason, line.edit.has_value()});
    }
    std::vector<Suspect> suspects;
    for (const auto& [score, suspect] : ranked)
        if (suspects.size() < Location::most_suspects) suspects.push_back(suspect);
    return suspects;
}

} // namespace puri::why
