#pragma once

#include "languages/build.hpp"
#include "process/runner.hpp"
#include "process/scratch.hpp"
#include "process/tool.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

/// Skips a test where the tools for a file such as "a.rs" are missing, except in CI, which installs everything.
#define NEED_TOOLS_FOR(file)                                                                                           \
    if (!puri::run::can_build({file}) && std::getenv("CI") == nullptr) GTEST_SKIP() << "no tools for " << (file)
#define NEED_TOOL(name)                                                                                                \
    if (!puri::run::find_tool(name) && std::getenv("CI") == nullptr) GTEST_SKIP() << "no " << (name)

namespace puri::run {

/// Changes an environment variable while it lives.
class Setting {
public:
    Setting(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;
    ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

/// A test with a folder to write programs in, and a build cache. Under ctest that cache is shared with the other tests.
class Workshop : public testing::Test {
protected:
    Workshop() {
        make_folders(Cache::usual_folder().parent_path());
        if (const char* shared = std::getenv("PURI_TEST_CACHE"))
            fs::create_directory_symlink(shared, Cache::usual_folder());
    }

    /// Call it before anything is built.
    static void use_empty_cache() { fs::remove(Cache::usual_folder()); }

    const fs::path& folder() const { return scratch_.path(); }

    Source write(const std::string& name, const std::string& text) const {
        const fs::path file = folder() / name;
        make_folders(file.parent_path());
        std::ofstream(file, std::ios::binary) << text;
        return {file};
    }

    static Program program(const Source& source) {
        auto built = build(source);
        if (const auto* error = std::get_if<CompileError>(&built)) throw std::runtime_error(error->log);
        return std::get<Program>(built);
    }

    Program program(const std::string& name, const std::string& text) const { return program(write(name, text)); }

    /// Built as the program under test is.
    static Program solution(const Source& source) { return program(with_snapshot(source)); }

    static Result run(const Program& program, std::string_view input = {}, const Limits& limits = {}) {
        return Runner(program).run_fresh(input, program.language.allowance.added_to(limits));
    }

    /// `text` with the folder's path taken out.
    std::string local(std::string text) const {
        const std::string prefix = folder() / "";
        for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;) text.erase(at, prefix.size());
        return text;
    }

    /// The English description of the Error that `action` throws.
    template <class Action>
    std::string error_of(Action action) const {
        try {
            action();
        } catch (const Error& error) {
            return local(describe(error).en);
        }
        return "no error";
    }

private:
    ScratchFolder scratch_;
    ScratchFolder cache_;
    Setting cache_setting_{"XDG_CACHE_HOME", cache_.path()};
};

} // namespace puri::run
