// Files are looked at ten times a second. The kernel's notices would miss a save from Windows to a folder of WSL.

#include "cli/watch.hpp"

#include "cli/chosen_problem.hpp"
#include "cli/output.hpp"
#include "problem/examples.hpp"
#include "problem/listing.hpp"
#include "problem/statement_file.hpp"
#include "problem/test_files.hpp"
#include "process/interrupt.hpp"
#include "text/environment.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/chrono.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>
#include <thread>

namespace puri::cli {
namespace {

constexpr std::chrono::milliseconds between_looks{100};

using Files = std::set<fs::path>;

/// Differs after any save, also one that puts another file in the place of the first.
using Stamp = std::tuple<ino_t, off_t, time_t, long>;
using Stamps = std::map<fs::path, Stamp>;

Stamps stamps_of(const Files& files) {
    Stamps stamps;
    for (const fs::path& file : files)
        if (struct stat status{}; stat(file.c_str(), &status) == 0)
            stamps[file] = {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    return stamps;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// The headers, modules and classes beside a source that it names. They are known even if it does not compile.
void add_neighbours(Files& files, const fs::path& source) {
    const std::string text = read_bytes(source);
    for (const fs::path& file : problem::entries_in(folder_of(source))) {
        const bool is_code = file.extension() == source.extension() || file.extension().native().starts_with(".h");
        const std::string stem = file.stem();
        if (is_code && (contains(text, file.filename().native()) || contains(text, "import " + stem) ||
                        contains(text, "from " + stem + " ")))
            files.insert(file);
    }
}

class Watcher {
public:
    explicit Watcher(const Options& options) : options_(options) { find_files(); }

    /// Whether anything has changed since the last look.
    bool look() {
        if (stamps_of(folders_) == folder_stamps_ && stamps_of(files_) == stamps_) return false;
        find_files();
        const Stamps before = std::exchange(stamps_, stamps_of(files_));
        return before != stamps_;
    }

    void add_headers(const std::vector<fs::path>& headers) {
        const Files more(headers.begin(), headers.end());
        files_.insert(more.begin(), more.end());
        stamps_.merge(stamps_of(more));
    }

private:
    /// Those that have gone stay on the list, since an editor may be about to put them back.
    void find_files() {
        for (const auto& file : {options_.spec_file, options_.statement, options_.ref, options_.gen, options_.validator,
                                 options_.checker, options_.interactor, options_.input})
            if (file) files_.insert(*file);
        for (const fs::path& source : options_.sources) {
            const fs::path folder = options_.problem ? fs::path(*options_.problem) : folder_of(source);
            files_.insert({source, folder / "input.spec", folder / "problem.yaml", folder / functions::examples_name});
            if (const auto statement = problem::statement_file_in(folder)) files_.insert(*statement);
            folders_.insert({folder, folder / "test", folder / "tests"});
            Options own = options_;
            own.file = source;
            try {
                add_neighbours(files_, source);
                files_.merge(problem::files_of(chosen_problem(own)));
            } catch (const Error&) {
                continue; // The work reports it.
            }
        }
        for (const fs::path& file : files_) folders_.insert(folder_of(file));
        folder_stamps_ = stamps_of(folders_);
    }

    const Options& options_;
    Files files_;
    Files folders_;
    Stamps stamps_;
    Stamps folder_stamps_;
};

/// On a terminal, a round has the screen to itself. Its time tells it from a last round with the same report.
void announce_round(const Options& options) {
    if (!options.prints_json() && isatty(STDOUT_FILENO) != 0 && variable_or_empty("TERM") != "dumb")
        print("\x1b[H\x1b[2J");
    const std::string clock = fmt::format("{:%H:%M:%S}", fmt::localtime(std::time(nullptr)));
    note(options, say("started at {}", "{}에 시작", clock));
}

} // namespace

void watch(const Options& options, const Work& work) {
    const auto pause = [] {
        std::this_thread::sleep_for(between_looks);
        if (run::signalled()) throw run::Interrupted();
    };
    for (Watcher watcher(options);;) {
        while (watcher.look()) pause(); // A save may take several steps.
        if (std::ranges::none_of(options.sources, [](const fs::path& source) { return fs::exists(source); })) {
            note(options,
                 say("waiting for {}, which is not there yet; Ctrl-C ends",
                     "{} 파일이 생기기를 기다립니다. 끝내려면 Ctrl-C", visible(options.sources.front().native())));
            while (!watcher.look()) pause();
            continue;
        }
        announce_round(options);
        const double start = run::now();
        std::stop_source saved;
        std::jthread looking([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(between_looks))
                if (watcher.look()) saved.request_stop();
        });
        std::vector<fs::path> headers;
        run::until_interrupted([&] { headers = work(saved.get_token()); });
        looking = {};
        watcher.add_headers(headers);
        if (!saved.stop_requested() && !run::signalled())
            note(options, say("took {:.1f} s. Waiting for a save; Ctrl-C ends",
                              "{:.1f}초 걸렸습니다. 저장하면 다시 실행합니다. 끝내려면 Ctrl-C", run::now() - start));
        while (!saved.stop_requested() && !watcher.look()) pause();
        pause();
        if (!options.prints_json()) print("\n");
    }
}

} // namespace puri::cli
