#include "judge/trial.hpp"

namespace puri::judge {

std::pair<std::string_view, std::string_view> Trial::differing_words() const {
    const auto word_at = [](std::string_view text, std::size_t offset) {
        const std::size_t begin = text.substr(0, offset).find_last_of(" \t\r\n[,") + 1;
        return text.substr(begin, text.find_first_of(" \t\r\n],", begin) - begin);
    };
    if (!decision.difference) return {};
    return {word_at(*expected, decision.difference->expected), word_at(run.output, decision.difference->actual)};
}

} // namespace puri::judge
