// Calling a method of Java. The calls are written out, since a warm JVM does not allow reflection on methods.
// The rest is in assets/PuriJson.java.

#include "functions/call.hpp"
#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <map>

namespace puri::functions {
namespace {

constexpr std::string_view usual_imports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.regex.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; ";

constexpr std::string_view java_list_node = R"(
class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
})";

constexpr std::string_view java_tree_node = R"(
class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
})";

Type java_type_of(Tokens tokens) {
    using enum Value::Kind;
    static const std::map<std::string_view, std::pair<Value::Kind, int>> plain{
        {"boolean", {truth, 1}}, {"Boolean", {truth, 1}},     {"char", {text, 8}},        {"Character", {text, 8}},
        {"String", {text, 0}},   {"int", {integer, 32}},      {"Integer", {integer, 32}}, {"long", {integer, 64}},
        {"Long", {integer, 64}}, {"float", {real, 0}},        {"Float", {real, 0}},       {"double", {real, 0}},
        {"Double", {real, 0}},   {"ListNode", {integer, 32}}, {"TreeNode", {integer, 32}}};
    Type type{.text = text_of(tokens)};
    for (const std::string_view token : tokens) {
        if (token == "[" || token == "List" || token == "ArrayList") {
            ++type.depth;
        } else if (plain.contains(token)) {
            std::tie(type.kind, type.bits) = plain.at(token);
            type.linked = linked_named(token);
        } else if (run::is_word(token) && token != "void" && token != "java" && token != "util") {
            type.can_be_passed = false;
        }
    }
    return type;
}

/// Programmers takes any collection for an array that is returned.
bool can_be_returned(const Type& type) {
    const run::Code words(type.text, {});
    return std::ranges::all_of(words.tokens(), [](const std::string_view& token) {
        return java_type_of({&token, 1}).can_be_passed ||
               is_among(token, "LinkedList Stack Queue PriorityQueue Deque ArrayDeque Vector Set HashSet TreeSet "
                               "LinkedHashSet Collection Object BigInteger math StringBuilder");
    });
}

/// Writes the class that makes the calls.
class JavaDriver {
public:
    JavaDriver(const run::Code& code, const Target& target)
        : code_(code), declared_(typed_declarations(code, java_type_of)), target_(target) {}

    /// Whether the source uses this class, and neither defines nor imports it, nor has it in `folder`.
    bool lacks(const std::string& name, const fs::path& folder) const {
        std::error_code missing;
        return code_.find(name) && !fs::exists(folder / (name + ".java"), missing) &&
               declared_.scope(name) == nullptr && !code_.find(". " + name + " ;");
    }

    std::string text(bool is_rewritten) const {
        return fmt::format(
            R"(
class PuriCall extends PuriJson {{
    PuriCall() throws java.io.IOException {{}}
    public static void main(String[] words) throws Throwable {{ {}new PuriCall().answerAll(); }}
    void answer() throws Throwable {{ {} }}
    Object node(String type, int value) {{ {}return null; }}
    Object[] parts(Object any) {{ {}return null; }}
    void link(Object any, Object[] children) {{ {}}}
}}
)",
            is_rewritten ? "PuriLibrary.start(); " : "", target_.is_class ? operations() : one_call(),
            for_nodes("if (type.equals(\"{name}\")) { {type} node = {new}; node.val = value; return node; } "),
            for_nodes("if (any instanceof {type}) { {type} node = ({type}) any; "
                      "return new Object[] {node.val, {links}}; } "),
            for_nodes("if (any instanceof {type}) { {type} node = ({type}) any; {linking} } "));
    }

private:
    std::string path_of(const std::string& name) const {
        const Scope* scope = declared_.scope(name);
        return scope != nullptr ? scope->path : name;
    }

    /// An inner class is made by an object of the class around it.
    std::string creation_of(const std::string& path) const {
        const Scope* scope = declared_.scope(path);
        const std::size_t dot = path.rfind('.');
        if (scope == nullptr || scope->is_static || dot == std::string::npos) return "new " + path;
        return creation_of(path.substr(0, dot)) + "().new " + path.substr(dot + 1);
    }

    /// `pattern`, filled for each class of nodes that the source uses.
    std::string for_nodes(std::string_view pattern) const {
        std::string text;
        for (const std::string name : {"ListNode", "TreeNode"}) {
            if (!is_passed(linked_named(name))) continue;
            const std::string path = path_of(name);
            const auto takes_value = [&](const Function& made) {
                return made.name == name && made.parameters.size() == 1;
            };
            const bool is_made_empty =
                declared_.scope(name) != nullptr && std::ranges::none_of(declared_.functions, takes_value);
            const bool is_list = name == "ListNode";
            const std::string linking = is_list
                                            ? "node.next = ({type}) children[0];"
                                            : "node.left = ({type}) children[0]; node.right = ({type}) children[1];";
            text += filled(pattern, {{"{name}", name},
                                     {"{type}", path},
                                     {"{new}", creation_of(path) + (is_made_empty ? "()" : "(value)")},
                                     {"{links}", is_list ? "node.next" : "node.left, node.right"},
                                     {"{linking}", filled(linking, {{"{type}", path}})}});
        }
        return text;
    }

    /// A class that is only the source's own tool may have the name of a node, and other members.
    bool is_passed(Linked linked) const {
        return std::ranges::any_of(target_.functions, [&](const Function& function) {
            return function.result.linked == linked ||
                   std::ranges::count(function.parameters, linked,
                                      [](const Parameter& own) { return own.type.linked; }) > 0;
        });
    }

    /// Statements that read the arguments of `function`, and then `pattern` with their list in place of {}.
    std::string reading(const Function& function, std::string_view pattern) const {
        std::string text;
        std::vector<std::string> names;
        for (const Parameter& parameter : function.parameters) {
            const std::string type =
                filled(parameter.type.text, {{"ListNode", path_of("ListNode")}, {"TreeNode", path_of("TreeNode")}});
            names.push_back(fmt::format("a{}", names.size()));
            text += fmt::format("{0} {1} = ({0}) take(\"{2}\"); ", type, names.back(), parameter.type.text);
        }
        return text + filled(pattern, {{"{}", fmt::to_string(fmt::join(names, ", "))}});
    }

    std::string call_of(const Function& method, const std::string& object) const {
        const std::string call = fmt::format("{}.{}({{}})", object, method.name);
        return reading(method, method.result.is_void() ? call + "; write(null);" : "write(" + call + ");");
    }

    std::string one_call() const {
        const Function& function = target_.first();
        return call_of(function, creation_of(function.owner) + "()") +
               (target_.changed ? fmt::format(" out.append('\\t'); write(a{});", *target_.changed) : "");
    }

    std::string operations() const {
        const std::string& owner = target_.first().owner;
        std::string cases;
        for (std::size_t index = 0; index < target_.functions.size(); ++index)
            if (const Function& method = target_.functions[index]; can_be_called(method))
                cases += fmt::format("case {}: {{ {} break; }} ", index,
                                     method.is_constructor()
                                         ? reading(method, "object = " + creation_of(owner) + "({}); write(null);")
                                         : call_of(method, "object"));
        return fmt::format("{} object = null; while (nextOperation()) switch ((int) take(\"int\")) {{ {}}}", owner,
                           cases);
    }

    const run::Code& code_;
    Declarations declared_;
    const Target& target_;
};

class JavaCaller final : public Caller {
public:
    std::vector<Function> functions_in(const run::Code& code) const override {
        std::vector<Function> found = typed_declarations(code, java_type_of).functions;
        std::erase_if(found, [](const Function& function) { return function.owner.empty(); });
        for (Function& function : found) function.result.can_be_passed = can_be_returned(function.result);
        return found;
    }

    bool has_entry(const run::Code& code) const override { return code.find("void main(").has_value(); }

    void add_call(run::Job& job, const Target& target) const override {
        job.text = filled(job.text, {{"import javafx.util.Pair;", ""}, {"import javafx.util.*;", ""}});
        const run::Code code(job.text, run::java_family().traits.quoting);
        const auto package = code.find("package");
        const run::Code name(std::string(package ? between(from(code.bare(), *package), "package", ";") : ""), {});
        job.main_class = text_of(name.tokens()) + (package ? ".PuriCall" : "PuriCall");
        if (target.is_from_leetcode())
            job.text.insert(package ? code.bare().find(';', *package) + 1 : 0, usual_imports);
        const JavaDriver driver(code, target);
        job.text += driver.text(job.flavor == run::Flavor::rewritten).append(asset("languages/java/PuriJson.java"));
        if (driver.lacks("ListNode", job.users_folder())) job.text += java_list_node;
        if (driver.lacks("TreeNode", job.users_folder())) job.text += java_tree_node;
        if (target.is_from_leetcode() && driver.lacks("Pair", job.users_folder()))
            job.text += asset("languages/java/Pair.java");
    }

    std::string literal(const Value& value, const Type& type) const override {
        const bool is_array = type.text.ends_with(']');
        return (is_array ? "new " + type.text : "") +
               written(value, {.open = is_array ? "{" : "List.of(",
                               .close = is_array ? "}" : ")",
                               .after_integer = type.kind == Value::Kind::integer && type.bits == 64 ? "L" : "",
                               .quote = type.is_letter() ? '\'' : '"'});
    }

    /// Java 21 gave these methods to every list and ordered set.
    std::optional<Message> missing_supply(std::string_view errors) const override {
        const auto lines = split_lines(errors);
        for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
            const std::string_view method = between(lines[at], "symbol:   method ", "(");
            const auto place = split_words(lines[at + 1].substr(0, lines[at + 1].find('<')));
            if (!method.empty() &&
                is_among(method, "getFirst getLast addFirst addLast removeFirst removeLast reversed") &&
                !place.empty() && is_among(place.back(), "List ArrayList Stack TreeSet LinkedHashSet"))
                return say("`{}` needs JDK 21 or later", "`{}` 메서드는 JDK 21부터 있습니다", method);
        }
        return std::nullopt;
    }
};

} // namespace

const Caller& java_caller() {
    static const JavaCaller caller;
    return caller;
}

} // namespace puri::functions
