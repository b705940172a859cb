#include "languages/c/assembly.hpp"

#include "text/asset.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <set>
#include <utility>

namespace puri::run {
namespace {

constexpr std::string_view hook_prefix = "__sanitizer_cov_trace_";

/// The C type of the operands of a hook such as `const_cmp4`. Empty for `switch`.
std::string_view operand_type(std::string_view hook) {
    switch (hook.back()) {
    case '1': return "int8_t";
    case '2': return "int16_t";
    case '4': return "int32_t";
    case '8': return "int64_t";
    case 'f': return "float";
    case 'd': return "double";
    default: return "";
    }
}

class Rewriter {
public:
    explicit Rewriter(std::string_view file) : quoted_end_(std::string(file) + '"') {}

    void add(std::string_view line) {
        const auto words = split_words(line);
        if (words.empty()) return;
        if (words[0] == ".file" && words.size() > 2 && contains(line, quoted_end_)) own_files_.emplace(words[1]);
        if (words[0] == ".loc" && words.size() > 2) source_line_ = own_files_.contains(words[1]) ? words[2] : "";
        if (words[0] == ".cfi_startproc") {
            lines_.clear();
            block_is_open_ = false;
        }
        const bool is_instruction =
            !words[0].starts_with('.') && !words[0].starts_with('#') && !words[0].ends_with(':');
        if (is_instruction && contains(line, hook_prefix)) {
            call(line);
            return;
        }
        if (is_instruction && !source_line_.empty()) (block_is_open_ ? blocks_.back() : lines_).insert(source_line_);
        assembly_.append(line).push_back('\n');
    }

    Instrumented result() const {
        std::string blocks;
        for (const auto& lines : blocks_) blocks += fmt::format("{}\n", fmt::join(lines, " "));
        return {assembly_,
                fmt::format("#define BLOCKS {}\n#define COMPARISONS {}\n{}{}", blocks_.size(), comparisons_,
                            asset("languages/c/observer.c"), functions_),
                blocks};
    }

private:
    /// In the library, blocks only count as steps, and comparisons not at all.
    void call(std::string_view line) {
        const std::size_t begin = line.find(hook_prefix);
        const std::size_t end = std::min(line.find_first_of("@ \t", begin), line.size());
        const std::string_view hook = line.substr(begin, end - begin);
        const std::string_view type = operand_type(hook);
        std::string callee;
        if (hook.ends_with("_pc")) {
            callee = source_line_.empty() ? std::string(hook) : new_block();
        } else if (!source_line_.empty() && !type.empty()) {
            callee = fmt::format("puri_comparison_{}", comparisons_);
            // A constant is passed first, though it was most likely written last.
            functions_ += fmt::format("void {0}({1} a, {1} b) {{ compare{2}({3}, {4}); }}\n", callee, type,
                                      type.starts_with("int") ? "" : "_reals", comparisons_++,
                                      contains(hook, "const") ? "b, a" : "a, b");
        }
        if (!callee.empty()) assembly_ += fmt::format("{}{}{}\n", line.substr(0, begin), callee, line.substr(end));
    }

    std::string new_block() {
        std::string name = fmt::format("puri_block_{}", blocks_.size());
        functions_ += fmt::format("void {}(void) {{ visit({}); }}\n", name, blocks_.size());
        blocks_.push_back(std::exchange(lines_, {}));
        block_is_open_ = true;
        return name;
    }

    std::string quoted_end_;
    std::set<std::string_view> own_files_; ///< Their numbers.
    std::string_view source_line_;         ///< Empty in a header.
    std::set<std::string_view> lines_;     ///< Those of a function, before its first block.
    bool block_is_open_ = false;
    std::vector<std::set<std::string_view>> blocks_;
    std::size_t comparisons_ = 0;
    std::string assembly_;
    std::string functions_;
};

} // namespace

Instrumented instrumented(std::string_view assembly, std::string_view file) {
    Rewriter rewriter(file);
    for (const std::string_view line : split_lines(assembly)) rewriter.add(line);
    return rewriter.result();
}

} // namespace puri::run
