#include "text/error.hpp"
#include "text/files.hpp"

#include <gtest/gtest.h>

#include <unistd.h>

#include <thread>

namespace puri {
namespace {

class Files : public testing::Test {
protected:
    ~Files() override { std::remove(file.c_str()); }

    /// The file's bytes, or the cause for which they cannot be had.
    std::string read(std::size_t limit) const {
        try {
            return read_bytes(file, limit);
        } catch (const Error& error) {
            return error.cause.en;
        }
    }

    const fs::path file = fs::path(testing::TempDir()) / fmt::format("puri-files-{}", getpid());
};

TEST_F(Files, TheLimitHoldsFromBothSides) {
    write_new_file(file, std::string(2048, 'x'));
    EXPECT_EQ(read(2048).size(), 2048);
    EXPECT_EQ(read(2047), file.native() + " is larger than the limit of 2.0 KB");
}

// The files that describe a process go with it, at any moment.
TEST_F(Files, OneThatVanishesIsReadOrIsMissing) {
    const std::jthread flicker([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            write_new_file(file, "");
            std::remove(file.c_str());
        }
    });
    const std::string missing = "cannot read " + file.native() + ": no such file or folder";
    for (int tries = 0; tries < 5000; ++tries) {
        const std::string bytes = read(10);
        ASSERT_TRUE(bytes.empty() || bytes == missing) << bytes;
    }
}

} // namespace
} // namespace puri
