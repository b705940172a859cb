#pragma once

#include "process/command.hpp"

#include <memory>

namespace puri::run {

class Channel;

/// A folder of built files, which stays while anyone holds it.
using BuildFolder = std::shared_ptr<const fs::path>;

/// All that a Runner needs to know of a program. Cheap to copy.
struct Executable {
    Command plain;
    Command warm;      ///< Starts a server that runs the program many times. It has no words if there is none.
    Words larger_heap; ///< If set, the words for a second try after `plain` has run out of heap.
    bool shares_process = false;            ///< The warm runs are threads of the server, and not forks of it.
    bool prints_coverage = false;           ///< It prints its Coverage in place of its output.
    std::string out_of_memory;              ///< What its runtime writes to standard error when the heap is full.
    std::string dead_thread;                ///< What its runtime writes there when an error ends a thread.
    std::shared_ptr<const Channel> channel; ///< Null for the standard streams.
    std::vector<BuildFolder> folders;       ///< Its own build first, and then what else its commands need.
};

} // namespace puri::run
