#include "process/descriptor.hpp"

#include <fcntl.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace puri::run {

Error cannot_run_programs(int error_number) {
    const bool crowded = error_number == EMFILE || error_number == EAGAIN;
    return Error(say("cannot run programs: {}", "프로그램을 실행할 수 없습니다: {}",
                     std::generic_category().message(error_number)),
                 crowded ? say("try fewer workers, such as -j 2", "-j 2처럼 동시 실행 수를 줄여 보세요") : Message{});
}

Descriptor opened(int number) {
    if (number < 0) throw cannot_run_programs(errno);
    return Descriptor(number);
}

Pipe make_pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw cannot_run_programs(errno);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

} // namespace puri::run
