#include "workshop.hpp"

#include "build/cache.hpp"

namespace puri::run {
namespace {

class Caching : public Workshop {
protected:
    BuildFolder entry(const Cache& in, const std::string& name) {
        return in.find_or_make({name}, [&](const fs::path& empty) {
            write_new_file(empty / "file", name + std::string(megabyte, '.'));
            return ++made > 0;
        });
    }

    Cache cache{folder() / "cache"};
    int made = 0;
};

TEST_F(Caching, AnEntryIsMadeOnce) {
    EXPECT_EQ(*entry(cache, "a"), *entry(cache, "a"));
    EXPECT_NE(*entry(cache, "a"), *entry(cache, "b"));
    EXPECT_EQ(made, 2);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder() / "cache"), {}), 2);
}

TEST_F(Caching, ADamagedEntryIsMadeAgain) {
    const fs::path path = *entry(cache, "a");
    const std::vector<std::function<void()>> damages{
        [&] { fs::resize_file(path / "file", 10); },
        [&] { std::fstream(path / "file") << 'x'; },
        [&] { fs::remove(path / "file"); },
        [&] { fs::remove(path / ".seal"); },
        [&] { fs::remove_all(path), write_new_file(path, "a file in its place"); },
    };
    for (const auto& damage : damages) {
        damage();
        EXPECT_EQ(cache.find({"a"}), nullptr);
        EXPECT_EQ(*entry(cache, "a"), path);
        EXPECT_EQ(read_bytes(path / "file"), "a" + std::string(megabyte, '.'));
    }
}

TEST_F(Caching, WithoutAUsableCacheAnEntryLastsWhileItIsHeld) {
    BuildFolder held = entry(Cache(write("a file", "").file / "cache"), "a");
    const fs::path path = *held;
    EXPECT_TRUE(fs::exists(path / "file"));
    held = nullptr;
    EXPECT_FALSE(fs::exists(path.parent_path()));
}

TEST_F(Caching, AFailedBuildLeavesNothing) {
    EXPECT_THROW(cache.find_or_make({"a"}, [](const fs::path&) -> bool { throw Error(verbatim("no")); }), Error);
    cache.find_or_make({"a"}, [](const fs::path&) { return false; });
    EXPECT_TRUE(fs::is_empty(folder() / "cache"));
}

TEST_F(Caching, TrimmingKeepsWhatIsRecentOrInUse) {
    const BuildFolder in_use = entry(cache, "in use");
    int hours = 9;
    for (const char* name : {"in use", "old", "used again", "new"})
        fs::last_write_time(*entry(cache, name), fs::file_time_type::clock::now() - std::chrono::hours(hours--));
    cache.find({"used again"});
    cache.trim(2 * megabyte + 1000);
    EXPECT_EQ(cache.find({"old"}), nullptr);
    for (const char* name : {"in use", "used again", "new"}) EXPECT_NE(cache.find({name}), nullptr) << name;
}

TEST(Dependencies, ACompilersListOfHeadersIsRead) {
    EXPECT_THAT(prerequisites_in("/b/main: /my\\ dir/a.c \\\n /x/$$y\\#.h z.h\n"),
                testing::ElementsAre("/my dir/a.c", "/x/$y#.h", "z.h"));
}

TEST_F(Caching, APrecompiledHeaderIsKeptAndAFailedOneLeavesNothing) {
    use_empty_cache();
    const std::string copier = *find_tool("cp");
    const Support good{{{"a/b", "text"}}, {{copier, "{build}/a/b", "{build}/copy"}}};
    const Support bad{{}, {{copier, "{build}/absent", "{build}/copy"}}};
    EXPECT_EQ(find_installed(good), nullptr);
    EXPECT_NE(precompile(good), nullptr);
    EXPECT_EQ(precompile(bad), nullptr);
    EXPECT_EQ(read_bytes(*find_installed(good) / "copy"), "text");
    EXPECT_EQ(find_installed(bad), nullptr);
}

} // namespace
} // namespace puri::run
