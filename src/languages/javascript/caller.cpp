// Calling a function of JavaScript.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

/// The parameters of the function that `rest` starts with, after its name or an equals sign.
std::optional<std::vector<Tokens>> parameters_in(Tokens rest) {
    if (rest.size() > 3 && rest[0] == "function") rest = rest.subspan(run::is_word(rest[1]) ? 2 : 1);
    if (rest.size() < 3) return std::nullopt;
    if (run::is_word(rest[0]) && rest[1] == "=" && rest[2] == ">") return std::vector{rest.first(1)};
    if (rest[0] != "(") return std::nullopt;
    const auto [parts, after] = split_until(rest.subspan(1));
    return !after.empty() && (after[0] == "{" || after[0] == "=") ? std::optional(parts) : std::nullopt;
}

/// As in `@param {number[]} nums` and `@return {void}`, in the comment just before a function.
Type documented_type(std::string_view comment, std::string_view tag, std::string_view name) {
    for (const std::string_view line : split_lines(comment))
        if (contains(line, tag) && contains(line, "}" + std::string(name))) return hinted_type(between(line, "{", "}"));
    return {};
}

class JavaScriptCaller final : public Caller {
public:
    /// The last definition counts.
    std::optional<Function> find(const run::Code& code, std::string_view name) const override {
        const Tokens tokens = code.tokens();
        std::optional<Function> found;
        for (std::size_t at = 0, depth = 0; at + 2 < tokens.size(); ++at) {
            if (tokens[at] == "{") ++depth;
            if (tokens[at] == "}" && depth > 0) --depth;
            if (depth > 0 || tokens[at] != name) continue;
            if (tokens[at + 1] != "=" && (at == 0 || tokens[at - 1] != "function")) continue;
            const auto parts = parameters_in(tokens.subspan(tokens[at + 1] == "=" ? at + 2 : at + 1));
            if (!parts) continue;
            const std::size_t start = at < 2 ? 0 : code.offset_of(tokens[at - 2]);
            const std::string comment = code.text().substr(start, code.offset_of(tokens[at]) - start);
            found = {std::string(name), "", {}, documented_type(comment, "@return", "")};
            found->offset = code.offset_of(tokens[at]);
            for (const Tokens part : *parts) {
                const auto equals = run::is_word(part[0]) ? std::ranges::find(part, "=") : part.end();
                const std::string own = text_of({part.begin(), equals});
                found->takes_more |= part[0] == ".";
                if (!found->takes_more)
                    found->parameters.push_back(
                        {own, documented_type(comment, "@param", " " + own), equals != part.end()});
            }
        }
        return found;
    }

    bool has_entry(const run::Code& code) const override {
        return code.find("readFileSync") || code.find("readSync") || code.find("stdin");
    }

    void add_call(run::Job& job, const Function& function) const override {
        const bool is_module = job.copy_name.ends_with(".mjs") || job.source.file.extension() == ".mjs";
        job.text += fmt::format("\n;{}({}, {}, {}, {});\n", asset("languages/javascript/call.js"),
                                is_module ? "await import('node:fs')" : "require('fs')", function.name,
                                function.works_in_place(), function.is_reference);
    }

    bool has_only_doubles() const override { return true; }

    std::string literal(const Value& value, const Type& /*type*/) const override { return written(value); }
};

} // namespace

const Caller& javascript_caller() {
    static const JavaScriptCaller caller;
    return caller;
}

} // namespace puri::functions
