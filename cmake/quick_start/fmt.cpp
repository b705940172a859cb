// The part of fmt that is otherwise in its shared library.
#undef FMT_SHARED
#define FMT_HEADER_ONLY
#include <fmt/format.h>
