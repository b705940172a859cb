#pragma once

#include "build/compile.hpp"
#include "cli/options.hpp"
#include "notes/note.hpp"
#include "report/style.hpp"

#include <string_view>

namespace puri::cli {

/// Standard output has failed, so there is no use in going on.
struct OutputFailed : std::exception {
    Message why;

    explicit OutputFailed(Message cause) : why(std::move(cause)) {}
};

/// Writes to standard output at once, with no buffer. Throws OutputFailed on a full disk or a closed pipe.
void print(std::string_view text);

/// Throws, before the work is done, if an OUT names a file that exists. "-" names standard output.
void refuse_to_overwrite(const std::optional<fs::path>& out);

/// Writes to the new file `out`, or prints if that is "-".
void write_out(const fs::path& out, const std::string& content);

/// The same, and says where it has written.
void save_out(const Options& options, const fs::path& out, const std::string& content);

/// Writes "puri: MESSAGE" and a line break to standard error.
void note(const Options& options, const Message& message);
void note(const Options& options, const Notes& notes);

/// Says why puri could not do the job, and gives the exit status for that.
int complain(const Options& options, const Error& error);

/// Notes that the input exceeds this limit of the judge, if there is one.
void note_past_judge(const Options& options, const std::optional<Message>& limit);

/// The style for standard output. Its width is COLUMNS, or the terminal's, or 80.
report::Style style_of(const Options& options);

/// Writes to standard error, and the style for that.
void print_error(std::string_view text);
report::Style error_style(const Options& options);

/// For a command that runs one source: shows the log and the hints on standard error, and gives the exit status.
int report_compile_error(const Options& options, const run::Source& source, const run::CompileError& error);

/// The command's FILE, or "-". When that means typing at a terminal, it says that puri is waiting.
fs::path input_file(const Options& options);

} // namespace puri::cli
