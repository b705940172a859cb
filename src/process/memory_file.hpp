#pragma once

#include "process/descriptor.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace puri::run {

/// A program's standard input, output or error: a file in memory. Unlike a pipe it has a size, can be mapped and
/// can be opened again as /dev/stdin, all of which accepted programs rely on.
class MemoryFile {
public:
    enum class Access { read, write };

    explicit MemoryFile(Access program_may);

    /// The descriptor to hand to the program.
    int theirs() const { return theirs_.number(); }

    /// Replaces the content, and moves the program's position to its start.
    void reset(std::string_view content = {});

    std::uint64_t size() const;

    /// The first `most` bytes.
    std::string head(std::uint64_t most) const;

    /// Everything, or if that is long, both ends around a line of dots.
    std::string ends() const;

    /// Frees the memory of what `ends` would leave out.
    void forget_middle();

private:
    std::string part(std::uint64_t start, std::uint64_t length) const;

    Descriptor ours_;
    Descriptor theirs_;
};

} // namespace puri::run
