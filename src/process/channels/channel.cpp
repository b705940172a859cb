#include "process/channels/channel.hpp"

namespace puri::run {

std::optional<Result> Channel::run(Server& server, const Errand& errand) {
    if (errand.heading.empty()) return server.run(errand.input, errand.limits, errand.arguments);
    return server.run(std::string(errand.heading).append(errand.input), errand.limits, errand.arguments);
}

void add_debug_output(Result& result, std::string_view printed) {
    constexpr std::size_t most_bytes = 1 << 15;
    std::string text(printed.substr(0, most_bytes));
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    if (printed.size() > most_bytes) text += "...\n";
    result.errors.insert(0, text);
}

} // namespace puri::run
