#include "check/unreached.hpp"

#include "hunt/search/sources.hpp"
#include "languages/family.hpp"
#include "text/amounts.hpp"
#include "text/words.hpp"

namespace puri::check {
namespace {

/// "3, 7-9, 12". A range goes on over lines that hold no code.
std::string ranges_of(std::span<const std::size_t> lines, const std::vector<bool>& has_code) {
    constexpr std::size_t most_ranges = 12;
    std::string text;
    for (std::size_t ranges = 0; !lines.empty(); ++ranges) {
        if (ranges == most_ranges) return text + ", …";
        std::size_t count = 1;
        for (std::size_t line = lines[0] + 1; count < lines.size() && (line == lines[count] || !has_code[line]); ++line)
            if (line == lines[count]) ++count;
        text += fmt::format("{}{}", text.empty() ? "" : ", ", lines[0]);
        if (count > 1) text += fmt::format("-{}", lines[count - 1]);
        lines = lines.subspan(count);
    }
    return text;
}

/// By line number. A compiler gives closing braces code of its own, such as that for an exception.
std::vector<bool> lines_with_code(const run::Program& program) {
    const run::Code code(*program.text, program.language.family->traits.quoting);
    std::vector<bool> has_code{false};
    for (const std::string_view line : split_lines(code.bare()))
        has_code.push_back(line.find_first_not_of(" \t{}();") != std::string_view::npos);
    return has_code;
}

} // namespace

std::optional<Note> unreached_lines(const hunt::Worker& worker, InstrumentedBuilds& builds,
                                    const hunt::Findings& found) {
    constexpr double most_seconds = 1;
    if (found.tally.generated == 0) return std::nullopt;
    builds.start();
    builds.wait();
    const run::Program* program = builds.get(hunt::solution_side);
    if (program == nullptr) return std::nullopt;
    const std::vector<bool> has_code = lines_with_code(*program);
    hunt::Visited visited = found.visited;
    const auto unreached = [&] {
        std::vector<std::size_t> lines = run::lines_outside(*program, visited.blocks);
        std::erase_if(lines, [&](std::size_t line) { return line >= has_code.size() || !has_code[line]; });
        return lines;
    };
    if (unreached().empty()) return std::nullopt;
    const hunt::Stopwatch watch(worker.setup.clock);
    visited.add(worker.observe(hunt::solution_side, found.largest), found.largest.size());
    for (const std::string& input : found.examples)
        if (watch.seconds() < most_seconds) visited.add(worker.observe(hunt::solution_side, input), input.size());
    const std::vector<std::size_t> lines = unreached();
    // Where even short inputs are not followed to their end, the list would hold lines that run all the time.
    if (lines.empty() || visited.inputs == 0 || visited.least_lost_bytes <= hunt::quick_bytes) return std::nullopt;
    return Note("lines-not-reached", ranges_of(lines, has_code), visited.inputs, size_text(visited.largest_bytes));
}

} // namespace puri::check
