// Calling a function of C++. The compiler works out how to read and write its types: see assets/call.hpp.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"

#include <map>

namespace puri::functions {
namespace {

bool is_alias(const run::Code& code, const std::string& word) {
    return word == "auto" || code.find("define " + word) || code.find("using " + word + " =") ||
           (code.find("typedef") && code.find(word + " ;"));
}

Type cpp_type_of(const run::Code& code, Tokens tokens) {
    const std::map<std::string_view, std::pair<Value::Kind, int>> plain{
        {"bool", {Value::Kind::truth, 1}},        {"char", {Value::Kind::text, 8}},
        {"string", {Value::Kind::text, 0}},       {"short", {Value::Kind::integer, 16}},
        {"int", {Value::Kind::integer, 32}},      {"signed", {Value::Kind::integer, 32}},
        {"long", {Value::Kind::integer, 64}},     {"unsigned", {Value::Kind::integer, 64}},
        {"int32_t", {Value::Kind::integer, 32}},  {"int64_t", {Value::Kind::integer, 64}},
        {"uint32_t", {Value::Kind::integer, 33}}, {"uint64_t", {Value::Kind::integer, 64}},
        {"size_t", {Value::Kind::integer, 64}},   {"float", {Value::Kind::real, 0}},
        {"double", {Value::Kind::real, 0}}};
    Type type{.text = text_of(tokens)};
    bool is_known = true;
    // A plain word means something else only under a macro, as in `#define int long long`. In `long int`, long counts.
    for (const std::string_view token : tokens) {
        if (token == "vector")
            ++type.depth;
        else if (run::is_word(token) && is_alias(code, std::string(token)) &&
                 (!plain.contains(token) || code.find("define " + std::string(token))))
            is_known = false;
        else if (plain.contains(token) && (!type.kind || token != "int"))
            std::tie(type.kind, type.bits) = plain.at(token);
        else if (token != "int" && token != "<" && token != ">" && token != "void")
            type.can_be_passed = false;
    }
    if (!is_known) type.kind.reset();
    return type;
}

class CppCaller final : public Caller {
public:
    std::optional<Function> find(const run::Code& code, std::string_view name) const override {
        return find_typed(code, name, [&](Tokens tokens) { return cpp_type_of(code, tokens); });
    }

    bool has_entry(const run::Code& code) const override { return code.find("main(").has_value(); }

    void add_call(run::Job& job, const Function& function) const override {
        // A precompiled header serves only if it comes first.
        if (function.expects_imports() || job.text.find("bits/stdc++.h") != std::string::npos)
            job.preamble = {"-include", "bits/stdc++.h"};
        if (function.expects_imports()) job.preamble.emplace_back("-DPURI_USING_STD");
        job.support = run::installed({{"languages/c/call.hpp", "puri-call.hpp"}});
        job.preamble.insert(job.preamble.end(), {"-include", *job.support / "puri-call.hpp"});
        job.text +=
            fmt::format("\n\n#undef main\nsigned main() {{ puri_call(&{}::{}); }}\n", function.owner, function.name);
    }

    std::string literal(const Value& value, const Type& type) const override {
        return written(value, {.open = "{", .close = "}", .quote = type.is_letter() ? '\'' : '"'});
    }
};

} // namespace

const Caller& cpp_caller() {
    static const CppCaller caller;
    return caller;
}

} // namespace puri::functions
