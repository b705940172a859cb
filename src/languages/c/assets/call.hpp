// Included before a C++ source whose function is called. See functions/caller.hpp. It must compile as C++14.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

#ifdef PURI_ListNode
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifdef PURI_TreeNode
struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode(int value = 0, TreeNode* low = nullptr, TreeNode* high = nullptr) : val(value), left(low), right(high) {}
};
#endif

namespace puri_json {

using Cursor = char*;

/// Goes past what stands between two values.
inline void skip(Cursor& at) {
    while (*at == ',' || *at == ' ') ++at;
}

inline void read(Cursor& at, std::string& text) {
    for (++at; *at != '"'; ++at) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {
            text += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
            at += 4;
        } else {
            const char* const letters = "bfnrt";
            const char* const letter = std::strchr(letters, *at);
            text += letter != nullptr ? "\b\f\n\r\t"[letter - letters] : *at;
        }
    }
    ++at;
}

inline void read(Cursor& at, char& letter) {
    std::string text;
    read(at, text);
    letter = text[0];
}

inline void read(Cursor& at, bool& truth) {
    truth = *at == 't' || *at == '1';
    at += std::strcspn(at, ",]");
}

template <class Number>
std::enable_if_t<std::is_arithmetic<Number>::value> read(Cursor& at, Number& number) {
    number = std::is_integral<Number>::value ? static_cast<Number>(std::strtoll(at, nullptr, 10))
                                             : static_cast<Number>(std::strtold(at, nullptr));
    at += std::strcspn(at, ",]");
}

/// The links of a node, whether puri or the source has defined its class. Call it with 0: a tree's node may also
/// have a `next`.
template <class Node>
auto links_of(Node* node, int /*first_choice*/) -> std::vector<decltype(&node->left)> {
    return {&node->left, &node->right};
}

template <class Node>
std::vector<Node**> links_of(Node* node, long /*second_choice*/) {
    return {&node->next};
}

template <class Node>
auto new_node(int value, int /*first_choice*/) -> decltype(new Node(value)) {
    return new Node(value);
}

template <class Node>
Node* new_node(int value, long /*second_choice*/) {
    Node* node = new Node();
    node->val = value;
    return node;
}

template <class Node>
void read(Cursor& at, Node*& root) {
    static std::vector<Node*> nodes; // Of the last list or tree.
    at = std::strchr(at, ':') + 2;
    if (*at != '[') {
        const auto found =
            std::find_if(nodes.begin(), nodes.end(), [&](Node* node) { return node->val == std::atoi(at); });
        root = found == nodes.end() ? nullptr : *found;
    } else {
        nodes.clear();
        root = nullptr;
        std::vector<Node**> places{&root};
        std::size_t filled = 0;
        for (++at; *at != ']'; at += std::strcspn(at, ",]"), skip(at), ++filled) {
            if (*at == 'n') continue;
            nodes.push_back(*places[filled] = new_node<Node>(std::atoi(at), 0));
            for (Node** link : links_of(nodes.back(), 0)) *link = nullptr, places.push_back(link);
        }
    }
    at = std::strchr(at, '}') + 1;
}

/// It has no spare room, so that the sanitizers see an index past its end.
template <class Item>
void read(Cursor& at, std::vector<Item>& list) {
    for (++at; *at != ']' && *at != '\0'; skip(at)) {
        Item item{};
        read(at, item);
        list.push_back(std::move(item));
    }
    list.shrink_to_fit();
    ++at;
}

inline void write(std::string& out, const std::string& text) {
    out += '"';
    for (const char c : text) {
        const char* const controls = "\b\f\n\r\t";
        char escaped[8] = {c};
        if (c == '"' || c == '\\')
            std::snprintf(escaped, sizeof escaped, "\\%c", c);
        else if (c != '\0' && std::strchr(controls, c) != nullptr)
            std::snprintf(escaped, sizeof escaped, "\\%c", "bfnrt"[std::strchr(controls, c) - controls]);
        else if (static_cast<unsigned char>(c) < ' ')
            std::snprintf(escaped, sizeof escaped, "\\u%04x", c);
        out += escaped;
    }
    out += '"';
}

inline void write(std::string& out, char letter) {
    write(out, std::string(1, letter));
}

inline void write(std::string& out, bool truth) {
    out += truth ? "true" : "false";
}

template <class Number>
std::enable_if_t<std::is_arithmetic<Number>::value> write(std::string& out, Number number) {
    if (std::is_integral<Number>::value) {
        out += std::to_string(number);
        return;
    }
    const double real = static_cast<double>(number);
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.15g", real);
    if (std::strtod(digits, nullptr) != real) std::snprintf(digits, sizeof digits, "%.17g", real);
    out += digits;
    if (std::strpbrk(digits, ".en") == nullptr) out += ".0";
}

inline void write(std::string& out, std::nullptr_t) {
    out += "null";
}

/// Level by level. Two nodes may share a child: only a link to an ancestor is a cycle.
template <class Node>
void write(std::string& out, Node* root) {
    if (root == nullptr) return write(out, nullptr);
    std::vector<std::pair<Node*, long>> queue{{root, -1}}; // Each node with the place of its parent.
    std::unordered_set<Node*> seen;
    std::size_t end = 0; // Of the last value that is not null.
    for (long place = 0; place < static_cast<long>(queue.size()); ++place) {
        Node* const node = queue[place].first;
        out += place == 0 ? "[" : ", ";
        if (node == nullptr) {
            write(out, nullptr);
            continue;
        }
        for (long above = seen.insert(node).second ? -1 : queue[place].second; above >= 0; above = queue[above].second)
            if (queue[above].first == node) return void(out += "<cycle>]");
        write(out, node->val);
        end = out.size();
        for (Node** link : links_of(node, 0)) queue.emplace_back(*link, place);
    }
    out.replace(end, out.size(), "]");
}

template <class Item>
void write(std::string& out, const std::vector<Item>& list) {
    out += '[';
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (i > 0) out += ", ";
        write(out, list[i]);
    }
    out += ']';
}

/// Reads the calls one by one, and prints the results that are added for each.
class Calls {
public:
    Calls() {
        static char block[1 << 16];
        for (std::size_t size; (size = std::fread(block, 1, sizeof block, stdin)) > 0;) text_.append(block, size);
        at_ = &text_[0];
    }

    bool next() {
        if (!out_.empty()) {
            out_ += '\n';
            std::fwrite(out_.data(), 1, out_.size(), stdout);
            std::fflush(stdout);
            at_ = std::strchr(at_, '\n') + 1;
        }
        out_ = "\n\036puri returns ";
        operations_ = 0;
        return *at_++ == '[';
    }

    bool next_operation() {
        if (operations_++ > 0) skip(++at_);
        const bool has_more = *at_++ == '[';
        out_ += !has_more ? "]" : operations_ == 1 ? "[" : ", ";
        return has_more;
    }

    template <class Argument>
    Argument take() {
        Argument argument{};
        skip(at_);
        read(at_, argument);
        return argument;
    }

    /// An object may hold on to what an operation was given.
    template <class Argument>
    Argument& keep() {
        return *new Argument(take<Argument>());
    }

    template <class Result>
    void add(const Result& result) {
        write(out_, result);
    }

    template <class Argument>
    void add_changed(const Argument& argument) {
        write(out_ += '\t', argument);
    }

private:
    std::string text_, out_;
    Cursor at_;
    std::size_t operations_ = 0;
};

template <std::size_t place, class... Parameters>
using Parameter = std::decay_t<std::tuple_element_t<place, std::tuple<Parameters...>>>;

// For `decltype` only.
template <std::size_t place, class Result, class... Parameters>
Parameter<place, Parameters...> parameter(Result (*)(Parameters...));
template <std::size_t place, class Result, class Owner, class... Parameters>
Parameter<place, Parameters...> parameter(Result (Owner::*)(Parameters...));
template <std::size_t place, class Result, class Owner, class... Parameters>
Parameter<place, Parameters...> parameter(Result (Owner::*)(Parameters...) const);

} // namespace puri_json

#ifdef PURI_USING_STD
using namespace std;
#endif

// The source may have one for its author's own trials.
#define main puri_own_main
