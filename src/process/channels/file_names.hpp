#pragma once

#include "text/message.hpp"

#include <optional>
#include <string>

namespace puri::run {

/// The files that a solution reads and writes, in place of its standard streams.
struct FileNames {
    /// The name of a side that does use its stream.
    static constexpr std::string_view standard = "-";

    std::string input;
    std::string output;

    /// Why they cannot be used. A name must stay inside the run's folder.
    std::optional<Message> fault() const;
};

} // namespace puri::run
