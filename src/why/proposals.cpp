#include "why/proposals.hpp"

#include "why/spot.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri::why {
namespace {

/// More than can be tried in the time that there is.
constexpr std::size_t most_proposals = 200'000;

void add_moduli(const Spot& spot, const Node& node, std::vector<std::string_view>& moduli) {
    constexpr std::size_t most_moduli = 2;
    if (spot.sign_of(node).starts_with('%') && moduli.size() < most_moduli) {
        const Node& divisor = node.children[1];
        const std::string_view text = spot.outline.text(divisor);
        const bool is_fixed = divisor.kind == Kind::name || (divisor.kind == Kind::number && text.size() > 3);
        if (is_fixed && std::ranges::count(moduli, text) == 0) moduli.push_back(text);
    }
    for (const Node& child : node.children) add_moduli(spot, child, moduli);
}

void visit(Spot& spot, const std::function<bool(std::size_t)>& wanted) {
    for (const Node& child : spot.node().children) {
        spot.path.push_back(&child);
        if (wanted(spot.statement_line()) && spot.proposals.size() < most_proposals)
            for (const auto kind : {swap_words, change_literal, shift_by_one, wrap, use_another_name, rearrange,
                                    change_statement, add_guard})
                kind(spot);
        visit(spot, wanted);
        spot.path.pop_back();
    }
}

/// A line often makes one mistake several times, as with `i - 1` in each of its indexes.
std::vector<Proposal> repeated_along_lines(const run::Outline& outline, std::span<const Proposal> proposals) {
    std::map<std::tuple<std::size_t, std::string_view, std::string_view>, std::vector<const Proposal*>> alike;
    for (const Proposal& each : proposals)
        if (each.cost < 3)
            alike[{each.line, outline.text(each.edit.begin, each.edit.end), each.edit.text}].push_back(&each);
    std::vector<Proposal> joined;
    for (auto& [key, group] : alike) {
        std::ranges::sort(group, {}, [](const Proposal* each) { return each->edit.begin; });
        Proposal all = *group.front();
        for (const Proposal* next : std::span(group).subspan(1)) {
            if (next->edit.begin <= all.edit.end) continue;
            all.edit.text.append(outline.text(all.edit.end, next->edit.begin)).append(next->edit.text);
            all.edit.end = next->edit.end;
        }
        all.cost += 0.3;
        if (all.edit.end != group.front()->edit.end) joined.push_back(std::move(all));
    }
    return joined;
}

} // namespace

std::vector<Proposal> propose_edits(const run::Outline& outline, const run::Spelling& spelling,
                                    const hunt::Constants& constants, const std::function<bool(std::size_t)>& wanted) {
    std::vector<Proposal> proposals;
    Spot spot{outline, spelling, constants, proposals, {}, {&outline.root()}};
    add_moduli(spot, outline.root(), spot.moduli);
    visit(spot, wanted);
    std::ranges::move(repeated_along_lines(outline, proposals), std::back_inserter(proposals));
    std::ranges::sort(proposals, {},
                      [](const Proposal& each) { return std::tie(each.cost, each.edit.begin, each.edit.text); });
    std::set<std::pair<std::size_t, std::size_t>> seen;
    std::erase_if(proposals, [&](const Proposal& each) {
        return !seen.emplace(each.line, std::hash<std::string>{}(new_line(outline, each))).second;
    });
    return proposals;
}

std::string new_line(const run::Outline& outline, const Proposal& proposal) {
    const std::string_view line = outline.line(proposal.line);
    const std::size_t begin = outline.offset_of(line);
    return outline.edited({.begin = begin, .end = begin + line.size()}, proposal.edit);
}

} // namespace puri::why
