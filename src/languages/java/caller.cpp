// Calling a method of Java.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "languages/family.hpp"
#include "text/asset.hpp"
#include "text/parts.hpp"

#include <map>

namespace puri::functions {
namespace {

Type java_type_of(Tokens tokens) {
    const std::map<std::string_view, std::pair<Value::Kind, int>> plain{
        {"boolean", {Value::Kind::truth, 1}},    {"Boolean", {Value::Kind::truth, 1}},
        {"char", {Value::Kind::text, 8}},        {"Character", {Value::Kind::text, 8}},
        {"String", {Value::Kind::text, 0}},      {"int", {Value::Kind::integer, 32}},
        {"Integer", {Value::Kind::integer, 32}}, {"long", {Value::Kind::integer, 64}},
        {"Long", {Value::Kind::integer, 64}},    {"float", {Value::Kind::real, 0}},
        {"Float", {Value::Kind::real, 0}},       {"double", {Value::Kind::real, 0}},
        {"Double", {Value::Kind::real, 0}}};
    Type type{.text = text_of(tokens)};
    for (const std::string_view token : tokens) {
        if (token == "[" || token == "List" || token == "ArrayList")
            ++type.depth;
        else if (plain.contains(token))
            std::tie(type.kind, type.bits) = plain.at(token);
        else if (run::is_word(token) && token != "void" && token != "java" && token != "util")
            type.can_be_passed = false;
    }
    return type;
}

/// Programmers takes any collection for an array that is returned.
bool can_be_returned(const Type& type) {
    const std::string_view outer = std::string_view(type.text).substr(0, type.text.find_first_of("<["));
    for (const char* name : {"List", "Stack", "Queue", "Deque", "Vector", "Set", "Object", "BigInteger", "Builder"})
        if (outer.ends_with(name)) return type.text.find("Node") == std::string::npos;
    return type.can_be_passed;
}

class JavaCaller final : public Caller {
public:
    std::optional<Function> find(const run::Code& code, std::string_view name) const override {
        std::optional<Function> function = find_typed(code, name, java_type_of);
        if (function) function->result.can_be_passed = can_be_returned(function->result);
        return function && !function->owner.empty() ? function : std::nullopt;
    }

    bool has_entry(const run::Code& code) const override { return code.find("void main(").has_value(); }

    void add_call(run::Job& job, const Function& function) const override {
        const run::Code code(job.text, run::java_family().traits.quoting);
        const auto package = code.find("package");
        const run::Code name(std::string(package ? between(from(code.bare(), *package), "package", ";") : ""), {});
        job.main_class = text_of(name.tokens()) + (package ? ".PuriCall" : "PuriCall");
        if (function.expects_imports() && !package)
            job.text.insert(0, "import java.util.*; import java.util.function.*; import java.util.stream.*; ");
        std::string steps = job.flavor == run::Flavor::rewritten ? "PuriLibrary.start(); " : "";
        std::string arguments;
        steps += "PuriJson puri = new PuriJson();";
        for (std::size_t i = 0; i < function.parameters.size(); ++i) {
            steps += fmt::format(" {0} a{1} = ({0}) puri.take(\"{0}\");", function.parameters[i].type.text, i);
            arguments += fmt::format("{}a{}", i == 0 ? "" : ", ", i);
        }
        const std::string call = fmt::format("new {}().{}({})", function.owner, function.name, arguments);
        steps += function.works_in_place() ? fmt::format(" {}; PuriJson.print(a0);", call)
                                           : fmt::format(" PuriJson.print({});", call);
        job.text +=
            fmt::format("\nclass PuriCall {{ public static void main(String[] words) throws Throwable {{ {} }} }}\n{}",
                        steps, asset("languages/java/PuriJson.java"));
    }

    std::string literal(const Value& value, const Type& type) const override {
        const bool is_array = type.text.ends_with(']');
        return (is_array ? "new " + type.text : "") +
               written(value, {.open = is_array ? "{" : "List.of(",
                               .close = is_array ? "}" : ")",
                               .after_integer = type.kind == Value::Kind::integer && type.bits == 64 ? "L" : "",
                               .quote = type.is_letter() ? '\'' : '"'});
    }
};

} // namespace

const Caller& java_caller() {
    static const JavaCaller caller;
    return caller;
}

} // namespace puri::functions
