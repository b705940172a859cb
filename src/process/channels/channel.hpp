#pragma once

#include "process/server.hpp"

namespace puri::run {

/// One run that a Runner asks for.
struct Errand {
    std::string_view heading; ///< Comes first on standard input, however the input itself is handed over.
    std::string_view input;
    const Limits& limits;
    std::span<const std::string> arguments;
    bool prints_coverage = false; ///< The output that is wanted is then the program's Coverage.
    std::string_view expected;    ///< The right answer, if it is known.
};

/// A way to hand a program its input and to take its answer. Every run goes through one, so that hunting, shrinking
/// and diagnosis need not know which. This class itself serves the standard streams.
class Channel {
public:
    virtual ~Channel() = default;

    /// Each Runner has its own.
    virtual std::unique_ptr<Channel> copy() const { return std::make_unique<Channel>(); }

    /// The descriptors that the program gets in place of its first standard streams.
    virtual std::vector<int> streams() { return {}; }

    /// The answer is the result's `output`. Nothing if the server gave up or died.
    virtual std::optional<Result> run(Server& server, const Errand& errand);

    /// The call that an input stands for, as the program's author would type it. Empty if it is no call.
    virtual std::string call_for(std::string_view /*input*/) const { return {}; }

    /// Whether the program's judge makes all its calls in one process.
    virtual bool shares_process() const { return false; }

    /// Where it does: one input that stands for the `earlier` ones and then `input`. Its answer is the last one's.
    virtual std::string after_calls(std::span<const std::string> /*earlier*/, std::string_view input) const {
        return std::string(input);
    }

    /// Whether it is right for the program to open files.
    virtual bool has_files() const { return false; }
};

/// Puts what a program printed beside its answer before its standard error, since it is debug output too.
void add_debug_output(Result& result, std::string_view printed);

} // namespace puri::run
