#include "process/channels/file_channel.hpp"

#include "text/unicode.hpp"

namespace puri::run {

std::optional<Result> FileChannel::run(Server& server, const Errand& errand) {
    if (!server.alive()) return std::nullopt;
    const bool reads_file = names_.input != FileNames::standard;
    const bool writes_file = names_.output != FileNames::standard && !errand.prints_coverage;
    if (reads_file) {
        fs::remove(server.folder() / names_.input); // It stays if a run is interrupted before it starts.
        write_new_file(server.folder() / names_.input, errand.input);
        server.given_bytes = errand.input.size();
    }
    if (writes_file) server.output_file = names_.output;
    Errand streamed = errand;
    if (reads_file && !lenient_) streamed.input = {};
    std::optional<Result> result = Channel::run(server, streamed);
    if (!result || !writes_file || (lenient_ && !result->file)) return result;
    if (!result->file && !result->broke_a_limit() && result->ending != Ending::signalled)
        result->remark = Note("no-output-file", visible(names_.input), visible(names_.output));
    add_debug_output(*result, result->output);
    result->output = std::exchange(result->file, std::nullopt).value_or("");
    return result;
}

} // namespace puri::run
