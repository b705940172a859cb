#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "judge/test_data.hpp"
#include "problem/examples.hpp"
#include "problem/folder.hpp"
#include "problem/listing.hpp"
#include "problem/new_folder.hpp"
#include "problem/statement_file.hpp"
#include "problem/test_files.hpp"
#include "statement/page/markup.hpp"
#include "text/amounts.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::cli {
namespace {

constexpr std::size_t most_sample_bytes = 16 << 20;

/// The answer is NAME.ans or NAME.out beside NAME.in.
problem::Sample sample_at(const fs::path& file) {
    const std::string text = read_text(file, most_sample_bytes);
    expect_utf8(file, text);
    problem::Sample sample{judge::with_judge_line_ends(text)};
    if (lower_case(file.extension().native()) != ".in") return sample;
    const fs::path folder = fs::absolute(file).parent_path();
    for (const judge::Test& test : problem::tests_among(problem::entries_in(folder), folder))
        if (test.name == file.filename()) sample.answer = judge::answer_of(test);
    return sample;
}

const fs::path* file_of(const judge::Test& test) {
    return std::get_if<fs::path>(std::get_if<judge::Content>(&test.input));
}

bool is_test_of(const judge::Problem& problem, const fs::path& file) {
    return file != "-" && std::ranges::any_of(problem.tests, [&](const judge::Test& test) {
               return file_of(test) != nullptr && fs::equivalent(*file_of(test), file);
           });
}

/// Without --from, a folder that has tests is drafted from the first few of them.
std::vector<fs::path> files_to_draft_from(const Options& options, const judge::Problem& existing) {
    constexpr std::size_t most_tests = 20;
    std::vector<fs::path> files = options.from;
    // `--from test/*` names the answers too.
    std::erase_if(files, [&](const fs::path& file) {
        return (file.extension() == ".out" || file.extension() == ".ans") &&
               std::ranges::count(options.from, fs::path(file).replace_extension(".in")) > 0;
    });
    for (const judge::Test& test : existing.tests)
        if (const fs::path* file = file_of(test); options.from.empty() && file != nullptr)
            if (files.size() < most_tests && fs::file_size(*file) <= most_sample_bytes) files.push_back(*file);
    return files;
}

/// The examples of a function, if --from names them or the folder holds them.
std::optional<fs::path> table_to_draft_from(const Options& options) {
    const auto is_table = [](const fs::path& file) { return contains(lower_case(file.filename().native()), ".tsv"); };
    if (options.from.empty()) return problem::examples_file_in(*options.file);
    if (std::ranges::none_of(options.from, is_table)) return std::nullopt;
    if (options.from.size() > 1)
        throw Error(say("--from takes a table of examples alone", "--from에 예제 표를 줄 때는 그 파일 하나만 쓰세요"));
    return options.from.front();
}

Message next_steps(const fs::path& folder, const judge::Problem& existing, bool has_spec) {
    const auto in_folder = [&](const char* name) { return visible((folder / name).native()); };
    Message steps = say("Next:\n", "다음 할 일:\n");
    if (has_spec)
        steps += say("  - correct the guesses in {} by the statement\n", "  - {}의 추측을 문제의 조건대로 고치세요\n",
                     in_folder("input.spec"));
    if (existing.references.empty())
        steps +=
            say("  - save a right solution as {}, or .cpp and so on; one from a blog or a slow brute force will do\n",
                "  - 정답 코드를 {}(.cpp 등도 가능)에 저장하세요. 블로그의 풀이나 느린 완전 탐색도 됩니다\n",
                in_folder("ref.py"));
    return steps += say("  - run: puri check YOUR_CODE --problem {}\n", "  - 실행: puri check 내_코드 --problem {}\n",
                        visible(folder.native()));
}

Message files_written(const std::vector<fs::path>& files) {
    Message lines;
    for (const fs::path& file : files) lines += say("wrote {}\n", "만든 파일: {}\n", visible(file.native()));
    return lines;
}

/// The page is saved as it is. Its spec is read anew by each check, and so gains from a later puri.
int new_from_statement(const Options& options) {
    const fs::path& folder = *options.file;
    const std::string text = problem::read_statement_text(*options.statement);
    judge::Problem read;
    problem::add_statement(read, origin_of(*options.statement), text);
    if (const auto existing = problem::statement_file_in(folder)) throw cannot_write(*existing, EEXIST);
    const auto model = problem::users_template();

    make_folders(folder);
    std::vector<fs::path> written{folder / ("statement" + std::string(statement::extension_for(text)))};
    write_new_file(written.front(), text);
    if (const auto source = model ? problem::start_source(folder, *model) : std::nullopt) written.push_back(*source);

    Message report = files_written(written);
    report += say("{}", "예제 {}", count_text(read.tests.size(), "example", "개"));
    if (read.spec)
        report += say("; {}\n\n{}", ", {}\n\n{}", problem::account_text(*read.spec->account), read.spec->text);
    print(((report += verbatim("\n")) += next_steps(folder, problem::read_folder(folder), false)).in(options.lang));
    return 0;
}

} // namespace

int new_problem(const Options& options) {
    if (options.statement) return new_from_statement(options);
    const fs::path& folder = *options.file;
    const fs::path spec_file = folder / "input.spec";
    if (fs::exists(fs::symlink_status(spec_file))) throw cannot_write(spec_file, EEXIST);
    const judge::Problem existing = fs::exists(folder) ? problem::read_folder(folder) : judge::Problem();

    const auto model = problem::users_template();
    const std::optional<fs::path> table = table_to_draft_from(options);
    const auto examples = table ? std::optional(functions::read_examples(*table)) : std::nullopt;

    std::vector<std::string> inputs;
    std::vector<problem::Sample> new_samples;
    for (const fs::path& file : table ? std::vector<fs::path>() : files_to_draft_from(options, existing)) {
        const problem::Sample sample = sample_at(file);
        inputs.push_back(sample.input);
        if (!is_test_of(existing, file)) new_samples.push_back(sample);
    }
    std::string spec;
    try {
        spec = examples ? problem::draft_heading(options.lang) + functions::draft_spec(*examples, options.lang)
                        : problem::spec_for(inputs, options.lang);
    } catch (const Error& error) {
        note(options, say("no input.spec was drafted: {}", "input.spec 초안을 만들지 못했습니다: {}", error.cause));
    }

    make_folders(folder);
    std::vector<fs::path> written;
    if (!spec.empty()) write_new_file(written.emplace_back(spec_file), spec);
    const bool own_layout = problem::has_own_layout(folder);
    if (own_layout && !fs::exists(folder / "problem.yaml"))
        write_new_file(written.emplace_back(folder / "problem.yaml"), problem::settings_for({}));
    if (own_layout && !table)
        std::ranges::move(problem::save_samples(folder, new_samples), std::back_inserter(written));
    if (table && !problem::examples_file_in(folder))
        write_new_file(written.emplace_back(folder / functions::examples_name), read_text(*table));
    if (const auto source = model ? problem::start_source(folder, *model) : std::nullopt) written.push_back(*source);

    Message report = files_written(written);
    report += verbatim(spec.empty() ? "\n" : '\n' + spec + '\n');
    print((report += next_steps(folder, existing, !spec.empty())).in(options.lang));
    return 0;
}

} // namespace puri::cli
