#include "reference/choice.hpp"
#include "workshop.hpp"

namespace puri::reference {
namespace {

using Choice = run::Workshop;

TEST_F(Choice, AMeasuredTimeLimitIsAMultipleOfItsResolution) {
    const judge::Problem problem{.time_multiplier = 2,
                                 .time_resolution = 2.5,
                                 .tests = {{.input = judge::Content(std::string())}},
                                 .references = {write("ref.py", "pass")}};
    EXPECT_EQ(measured_time_limit(problem), 2.5);
}

} // namespace
} // namespace puri::reference
