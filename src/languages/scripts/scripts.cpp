// A program of a Kattis package that is a folder with `build` and `run` scripts, in whatever language.

#include "languages/built_in.hpp"
#include "text/constants.hpp"

namespace puri::run {
namespace {

class Scripts final : public Family {
public:
    Scripts() : Family({}) {}

    void prepare(Job& job) const override { job.stays_in_place = true; }

    Result compile(const Job& job, const fs::path& folder) const override {
        for (const auto& entry : fs::recursive_directory_iterator(job.users_folder())) {
            if (!entry.is_regular_file()) continue;
            const fs::path copy = folder / "program" / entry.path().lexically_relative(job.users_folder());
            make_folders(copy.parent_path());
            write_new_file(copy, with_constants(entry, read_bytes(entry), job.source.replacements));
            fs::permissions(copy, fs::perms::owner_all); // An archive may have lost the scripts' permissions.
        }
        return Family::compile(job, folder);
    }

    std::optional<std::string> missing_entry(const Job& /*job*/, const fs::path& folder) const override {
        return fs::exists(folder / "program/run") ? std::nullopt : std::optional("`build` left no file named `run`");
    }

    Dependencies dependencies(const Job& job, const fs::path& /*folder*/) const override {
        std::vector<fs::path> files(fs::recursive_directory_iterator(job.users_folder()), {});
        files.push_back(job.users_folder());
        return files;
    }
};

} // namespace

const Language& scripts_language() {
    static const Scripts family;
    static const Language language{
        {.name = std::string(scripts_language_name),
         .compile = {"sh", "-c", R"(cd "$0" && if [ -e build ]; then ./build; fi)", "{build}/program"},
         .run = {"sh", "-c", R"(cd "$0" && exec ./run "$@")", "{build}/program"}},
        &family};
    return language;
}

} // namespace puri::run
