#include "steps/folding.hpp"

#include <algorithm>

namespace puri::steps {
namespace {

/// Loops in deeper calls than this are left as they are.
constexpr std::size_t most_nesting = 64;

/// How much of a run a table shows.
struct Detail {
    std::size_t rounds = 0; ///< At the start of each loop.
    std::size_t depth = 0;  ///< Of calls.
};

class Folder {
public:
    Folder(const Recording& run, std::optional<std::size_t> pinned, Detail detail)
        : run_(run), pinned_(pinned), detail_(detail) {}

    std::vector<TableRow> rows;

    void add(std::size_t begin, std::size_t end, std::size_t nesting) {
        while (begin < end) {
            const bool is_loop = run_.site_of(begin).kind == Site::Kind::loop && nesting < most_nesting;
            if (run_.steps[begin].depth > detail_.depth)
                begin = add_call(begin, end);
            else if (is_loop)
                begin = add_loop(begin, end, nesting);
            else
                add_step(begin++);
        }
    }

private:
    void add_step(std::size_t number) {
        const Step& step = run_.steps[number];
        if (run_.site_of(number).kind == Site::Kind::global && number != pinned_) return;
        if (!step.changed.empty() || !step.printed.empty() || !step.result.empty() || number == pinned_)
            rows.push_back({.step = number});
    }

    /// Gives the step after the calls that are too deep.
    std::size_t add_call(std::size_t begin, std::size_t limit) {
        std::size_t end = begin;
        while (end < limit && run_.steps[end].depth > detail_.depth && end != pinned_) ++end;
        if (end > begin)
            rows.push_back({TableRow::Kind::steps, begin, end - begin});
        else
            add_step(end++);
        return end;
    }

    bool is_within(std::optional<std::size_t> site, std::size_t loop) const {
        while (site && site != loop) site = run_.sites[*site].parent;
        return site.has_value();
    }

    /// Gives the step after the loop.
    std::size_t add_loop(std::size_t begin, std::size_t limit, std::size_t nesting) {
        const Step& head = run_.steps[begin];
        std::vector<std::size_t> starts{begin}; // Of each round, and then the end.
        std::size_t end = begin + 1;
        for (; end < limit; ++end) {
            const Step& step = run_.steps[end];
            if (step.depth <= head.depth && (step.call != head.call || !is_within(step.site, head.site))) break;
            if (step.call == head.call && step.site == head.site && !step.goes_on) starts.push_back(end);
        }
        // The last test, which ends the loop, is no round of its own.
        if (starts.size() > 1 && starts.back() + 1 == end && run_.steps[end - 1].printed.empty()) starts.pop_back();
        const std::size_t rounds = starts.size();
        starts.push_back(end);
        for (std::size_t round = 0; round < rounds; ++round) {
            const bool is_kept = round < detail_.rounds || round + 1 == rounds || rounds <= detail_.rounds + 2 ||
                                 (pinned_ && starts[round] <= *pinned_ && *pinned_ < starts[round + 1]);
            if (is_kept) {
                add_step(starts[round]);
                add(starts[round] + 1, starts[round + 1], nesting + 1);
            } else if (round > 0 && !rows.empty() && rows.back().kind == TableRow::Kind::rounds &&
                       is_fold_of(rows.back(), starts, round)) {
                ++rows.back().count;
            } else {
                rows.push_back({TableRow::Kind::rounds, starts[round], 1});
            }
        }
        return end;
    }

    static bool is_fold_of(const TableRow& fold, const std::vector<std::size_t>& starts, std::size_t round) {
        return fold.count <= round && starts[round - fold.count] == fold.step;
    }

    const Recording& run_;
    std::optional<std::size_t> pinned_;
    Detail detail_;
};

/// Keeps the start, and what leads up to the pinned step or else to the end.
std::vector<TableRow> without_middle(const Recording& run, const std::vector<TableRow>& rows,
                                     std::optional<std::size_t> pinned, std::size_t height) {
    const std::size_t start = height / 2;
    const auto found = std::ranges::find_if(rows, [&](const TableRow& row) { return row.step == pinned; });
    const std::size_t end = std::max<std::size_t>(std::min<std::size_t>(found - rows.begin() + 1, rows.size()), height);
    std::vector<TableRow> kept;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::size_t next = at + 1 < rows.size() ? rows[at + 1].step : run.steps.size();
        if (at < start || (at + height >= end + start && at < end))
            kept.push_back(rows[at]);
        else if (kept.back().kind == TableRow::Kind::steps)
            kept.back().count = next - kept.back().step;
        else
            kept.push_back({TableRow::Kind::steps, rows[at].step, next - rows[at].step});
    }
    return kept;
}

} // namespace

std::vector<TableRow> folded(const Recording& run, std::optional<std::size_t> pinned, std::size_t height) {
    std::vector<TableRow> rows;
    constexpr auto any = static_cast<std::size_t>(-1);
    for (const Detail detail : {Detail{height, any},
                                {height / 4, any},
                                {5, any},
                                {3, any},
                                {2, any},
                                {2, 4},
                                {2, 3},
                                {1, any},
                                {1, 3},
                                {1, 2}}) {
        Folder folder(run, pinned, detail);
        folder.add(0, run.steps.size(), 0);
        rows = std::move(folder.rows);
        if (rows.size() <= height) return rows;
    }
    return without_middle(run, rows, pinned, height);
}

} // namespace puri::steps
