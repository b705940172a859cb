#include "problem/siblings.hpp"

#include "problem/listing.hpp"
#include "problem/source_name.hpp"
#include "text/words.hpp"

namespace puri::problem {
namespace {

/// A source with such a stem does not own sample-1.in or test_2.in.
constexpr std::string_view stems_of_tests = "in input out output test tests testcase case sample example";

std::string problem_by_name(const fs::path& source, const NameReading& reading) {
    return reading.clue == NameReading::Clue::doubtful ? lower_case(source.stem().native()) : reading.problems.front();
}

NameReading read_name_alone(const fs::path& file) {
    return read_name(fs::absolute(file).lexically_normal(), {});
}

} // namespace

Siblings::Siblings(const fs::path& source) : own_problem_(problem_by_name(source, read_name_alone(source))) {
    for (const fs::path& entry : entries_in(folder_holding(source))) {
        const std::string stem = lower_case(entry.stem().native());
        if (!is_source(entry) || is_among(stem, stems_of_tests)) continue;
        const NameReading reading = read_name_alone(entry);
        const std::string& problem = problems_[stem] = problem_by_name(entry, reading);
        if (reading.clue != NameReading::Clue::file) continue;
        numbers_.insert(problem);
        if (problem != own_problem_) otherwise_numbered_.push_back(entry);
    }
}

Siblings::Owner Siblings::owner_of(const fs::path& file) const {
    const auto owner = [&](const std::string& problem) {
        return problem == own_problem_ ? Owner::this_problem : Owner::other_problem;
    };
    // The longest stem counts: a_2-1.in is a_2.py's, and not a.py's.
    std::string start = lower_case(file.filename().native());
    for (std::size_t end = 0; (end = start.find_last_of("-_. ")) != std::string::npos;) {
        start.resize(end);
        if (problems_.contains(start)) return owner(problems_.at(start));
    }
    if (!numbers_.contains(own_problem_)) return Owner::unknown;
    // The number may stand elsewhere, as in input1000.txt, and a counterexample may outlive its source.
    const NameReading reading = read_name(file.filename(), {});
    for (const std::string& problem : reading.problems)
        if (numbers_.contains(problem) || (reading.is_sure() && is_named_as_counterexample(file)))
            return owner(problem);
    return Owner::unknown;
}

fs::path folder_holding(const fs::path& source) {
    return source.has_parent_path() ? source.parent_path() : ".";
}

bool is_named_as_counterexample(const fs::path& file) {
    const std::string stem = file.stem();
    const std::size_t dash = stem.find_last_not_of("0123456789");
    return file.extension() == ".in" && dash != std::string::npos && stem[dash] == '-' && dash + 1 < stem.size();
}

} // namespace puri::problem
