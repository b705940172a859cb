#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::statement {

/// Where a phrase was found, and what the table says that it means.
struct Match {
    std::string meaning;
    std::vector<std::string> groups; ///< All that matched, and then what each pair of brackets took.
};

/// One section of assets/phrases.txt: regular expressions, each with a meaning. Matching takes linear time.
class Phrases {
public:
    /// Each section is compiled when it is first asked for.
    static const Phrases& named(std::string_view section);

    explicit Phrases(std::string_view section);
    ~Phrases();

    /// `text` with each phrase replaced by its meaning, one phrase after the other.
    std::string rewritten(std::string text) const;

    /// The longest phrase that `text` starts with. It does not end inside an English word.
    std::optional<Match> at_start(std::string_view text) const;

    /// The first phrase that is all of `text`.
    std::optional<Match> whole(std::string_view text) const;

    /// Every phrase in `text`, wherever it stands.
    std::vector<Match> anywhere(std::string_view text) const;

private:
    struct Rule;
    std::vector<Rule> rules_;
};

} // namespace puri::statement
