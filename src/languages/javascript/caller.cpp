// Calling a function of JavaScript. The rest is in assets/call.js.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::functions {
namespace {

struct Supplied {
    std::string_view name;
    std::string_view package;
};

/// What LeetCode supplies without a `require`.
constexpr auto supplied = std::to_array<Supplied>({{"_", "lodash"},
                                                   {"PriorityQueue", "@datastructures-js/priority-queue"},
                                                   {"MinPriorityQueue", "@datastructures-js/priority-queue"},
                                                   {"MaxPriorityQueue", "@datastructures-js/priority-queue"},
                                                   {"Queue", "@datastructures-js/queue"},
                                                   {"Deque", "@datastructures-js/deque"}});

/// Walks through the definitions at the top of a source, and in its classes.
class ScriptReader {
public:
    explicit ScriptReader(const run::Code& code) : code_(code), tokens_(code.tokens()) {}

    std::vector<Function> read() {
        std::string open_class;
        for (; at_ + 3 < tokens_.size(); ++at_) {
            const std::string_view token = tokens_[at_];
            if (token == "class") {
                open_class = at_ > 1 && tokens_[at_ - 1] == "=" ? tokens_[at_ - 2] : tokens_[at_ + 1];
                while (at_ + 1 < tokens_.size() && tokens_[at_] != "{") ++at_;
            } else if (token == "{" || token == "(") {
                at_ = closing_of(tokens_, at_);
            } else if (token == "}") {
                open_class.clear();
            } else if (tokens_[at_ + 1] == "." && tokens_[at_ + 2] == "prototype" && at_ + 6 < tokens_.size()) {
                read_function(at_ + 4, std::string(token));
            } else if (run::is_word(token) && (at_ == 0 || tokens_[at_ - 1] != ".") &&
                       (tokens_[at_ + 1] == "=" || !open_class.empty() ||
                        (at_ > 0 && tokens_[at_ - 1] == "function"))) {
                read_function(at_, open_class);
            }
        }
        // A function that has a prototype of its own is a constructor.
        for (Function& function : found_)
            if (std::ranges::count(found_, function.name, &Function::owner) > 0) function.owner = function.name;
        for (Function& function : found_)
            if (function.is_constructor()) function.result = {"void"};
        return std::move(found_);
    }

private:
    /// As in `@param {number[]} nums` and `@return {void}`.
    Type documented_type(std::string_view comment, std::string_view tag, std::string_view name) const {
        for (const std::string_view line : split_lines(comment)) {
            const auto words = split_words(from(line, line.find('}') + 1));
            if (contains(line, tag) && (name.empty() || (!words.empty() && words[0] == name)))
                return hinted_type(code_, between(line, "{", "}"));
        }
        return {};
    }

    /// The comment between the statement at hand and the one before it.
    std::string_view comment_before() const {
        std::size_t first = at_;
        while (first > 0 && is_among(tokens_[first - 1], "var let const function export static")) --first;
        const std::size_t start = first == 0 ? 0 : code_.offset_of(tokens_[first - 1]);
        const std::string_view gap =
            std::string_view(code_.text()).substr(start, code_.offset_of(tokens_[first]) - start);
        return from(gap, gap.rfind("/**"));
    }

    void read_function(std::size_t name, const std::string& owner) {
        Tokens rest = tokens_.subspan(tokens_[name + 1] == "=" ? name + 2 : name + 1);
        if (rest.size() > 3 && rest[0] == "function") rest = rest.subspan(run::is_word(rest[1]) ? 2 : 1);
        if (rest.size() < 3) return;
        const auto [parts, after] =
            rest[0] == "(" ? split_until(rest.subspan(1)) : Bracketed{{rest.first(1)}, rest.subspan(1)};
        const bool is_arrow = after.size() > 2 && after[0] == "=" && after[1] == ">";
        if (!is_arrow && (rest[0] != "(" || after.empty() || after[0] != "{")) return;

        const std::string_view comment = comment_before();
        Function function{tokens_[name] == "constructor" ? owner : std::string(tokens_[name]), owner};
        function.result = documented_type(comment, "@return", "");
        for (const Tokens part : parts) {
            const auto equals = run::is_word(part[0]) ? std::ranges::find(part, "=") : part.end();
            const std::string own = text_of({part.begin(), equals});
            function.takes_more |= part[0] == ".";
            if (!function.takes_more)
                function.parameters.push_back({own, documented_type(comment, "@param", own), equals != part.end()});
        }
        function.is_private = name > 0 && tokens_[name - 1] == "#";
        function.begin = code_.offset_of(tokens_[name]);
        skip_body(after.data() - tokens_.data() + (is_arrow ? 2 : 0));
        function.end = code_.offset_of(tokens_[at_]) + tokens_[at_].size();
        // A later definition replaces an earlier one.
        std::erase_if(found_, [&](const Function& old) { return old.name == function.name && old.owner == owner; });
        found_.push_back(std::move(function));
    }

    /// Goes to the last token of a block, or of an arrow's expression.
    void skip_body(std::size_t body) {
        for (at_ = body;; ++at_) {
            if (tokens_[at_] == "{" || tokens_[at_] == "(") at_ = closing_of(tokens_, at_);
            if (tokens_[body] == "{" || at_ + 1 == tokens_.size() ||
                is_among(tokens_[at_ + 1], "; } var let const function class console"))
                return;
        }
    }

    const run::Code& code_;
    Tokens tokens_;
    std::size_t at_ = 0;
    std::vector<Function> found_;
};

bool defines(const run::Code& code, const std::string& name) {
    return code.find("class " + name) || code.find("function " + name) || code.find("import " + name) ||
           code.find("const " + name + " =") || code.find("let " + name + " =") || code.find("var " + name + " =");
}

/// Statements for the start of the first line. They leave a name undefined if its package is not installed.
std::string supplies_for(const run::Job& job, const run::Code& code, bool is_module) {
    std::string statements;
    for (const auto& [name, package] : supplied) {
        const std::string own(name);
        if (!code.find(name == "_" ? "_ ." : own) || defines(code, own)) continue;
        statements += fmt::format("try {{ globalThis.{} = ({}).createRequire({})('{}'){}; }} catch {{}} ", name,
                                  is_module ? "await import('node:module')" : "require('module')",
                                  written({Value::Kind::text, fs::absolute(job.source.file)}), package,
                                  name == "_" ? "" : '.' + own);
    }
    return statements;
}

class JavaScriptCaller final : public Caller {
public:
    std::vector<Function> functions_in(const run::Code& code) const override {
        std::vector<Function> found = ScriptReader(code).read();
        std::erase_if(found, [](const Function& function) { return linked_named(function.name) != Linked::no; });
        return found;
    }

    bool has_entry(const run::Code& code) const override {
        return code.find("readFileSync") || code.find("readSync") || code.find("stdin");
    }

    void add_call(run::Job& job, const Target& target) const override {
        const bool is_module = job.copy_name.ends_with(".mjs") || job.source.file.extension() == ".mjs";
        const run::Code code(job.text, run::javascript_family().traits.quoting);
        if (job.text.starts_with("#!")) job.text.replace(0, 2, "//");
        if (target.is_from_leetcode()) job.text.insert(0, supplies_for(job, code, is_module));
        // A declaration holds from the top of the file, wherever it stands.
        if (!defines(code, "ListNode") && !code.find("ListNode }") && !code.find("{ ListNode"))
            job.text += "\nfunction ListNode(val = 0, next = null) { this.val = val; this.next = next; }";
        if (!defines(code, "TreeNode") && !code.find("TreeNode }") && !code.find("{ TreeNode"))
            job.text += "\nfunction TreeNode(val = 0, left = null, right = null) "
                        "{ this.val = val; this.left = left; this.right = right; }";
        const Function& first = target.first();
        std::string methods;
        for (const Function& function : target.functions) methods += fmt::format("'{}', ", function.name);
        job.text +=
            fmt::format("\n;{}({}, {{start: {}, isMethod: {}, isClass: {}, methods: [{}], changed: {}, "
                        "isReference: {}, List: ListNode, Tree: TreeNode}});\n",
                        asset("languages/javascript/call.js"), is_module ? "await import('node:fs')" : "require('fs')",
                        first.owner.empty() ? first.name : first.owner, !first.owner.empty(), target.is_class, methods,
                        target.changed ? std::to_string(*target.changed) : "null", target.is_reference);
    }

    std::string literal(const Value& value, const Type& /*type*/) const override { return written(value); }

    bool has_only_doubles() const override { return true; }

    std::optional<Message> missing_supply(std::string_view errors) const override {
        for (const auto& [name, package] : supplied)
            if (contains(errors, fmt::format("ReferenceError: {} is not defined", name)) ||
                contains(errors, fmt::format("Cannot find module '{}'", package)))
                return say("run `npm install {}` in its folder",
                           "코드가 있는 폴더에서 `npm install {}` 명령을 실행하세요", package);
        return std::nullopt;
    }
};

} // namespace

const Caller& javascript_caller() {
    static const JavaScriptCaller caller;
    return caller;
}

} // namespace puri::functions
