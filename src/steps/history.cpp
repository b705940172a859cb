#include "steps/history.hpp"

#include <algorithm>
#include <ranges>

namespace puri::steps {

std::vector<Patch> patches_between(std::string_view before, std::string_view after) {
    std::size_t offset = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(offset);
    after.remove_prefix(offset);
    const std::size_t shared_end =
        before.end() - std::ranges::mismatch(std::views::reverse(before), std::views::reverse(after)).in1.base();
    before.remove_suffix(shared_end);
    after.remove_suffix(shared_end);

    // What is left is compared from comma to comma, so that a swap of two far items costs only those.
    const auto take_piece = [](std::string_view& rest) {
        const std::string_view piece = rest.substr(0, std::min(rest.find(','), rest.size() - 1) + 1);
        rest.remove_prefix(piece.size());
        return piece;
    };
    constexpr std::size_t bytes_of_a_patch = 16;
    std::vector<Patch> patches;
    std::string unchanged;
    while (!before.empty() || !after.empty()) {
        const std::string_view old_piece = take_piece(before);
        const std::string_view new_piece = take_piece(after);
        if (old_piece == new_piece) {
            unchanged += new_piece;
        } else {
            if (patches.empty() || unchanged.size() > bytes_of_a_patch) patches.push_back({offset}), unchanged.clear();
            patches.back().length += unchanged.size() + old_piece.size();
            patches.back().text.append(unchanged).append(new_piece);
            unchanged.clear();
        }
        offset += new_piece.size();
    }
    return patches;
}

std::string_view Replay::value(std::size_t variable, Moment moment) {
    const std::vector<Version>& versions = variables_[variable].versions;
    State& state = states_[variable];
    if (state.applied > 0 && versions[state.applied - 1].moment > moment) state = {};
    for (; state.applied < versions.size() && versions[state.applied].moment <= moment; ++state.applied)
        for (const Patch& patch : versions[state.applied].patches)
            state.text.replace(patch.offset, patch.length, patch.text);
    return state.applied > 0 && versions[state.applied - 1].life ? std::string_view(state.text) : "?";
}

} // namespace puri::steps
