// Included before a watched C++ source: a puri_type for each type. It must compile as C++14.
// The standard containers are known by their members, so that no header is needed.

#pragma once

#include "watch.h"

namespace puri_types {

// clang-format off
template <class T> struct Bare { using Is = T; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<volatile T> : Bare<T> {};
template <class T> struct Bare<T&> : Bare<T> {};
template <class T> struct Bare<T&&> : Bare<T> {};

template <class T> struct Described { static const puri_type type; };
template <class T> constexpr const puri_type* type_of() { return &Described<typename Bare<T>::Is>::type; }
template <class T> const T& as(const void* value) { return *static_cast<const T*>(value); }
template <class T> const T& some();

// Of the overloads that fit, the one with the highest Rank is taken.
template <int height> struct Rank : Rank<height - 1> {};
template <> struct Rank<0> {};
using Best = Rank<16>;
template <bool holds> struct Only {};
template <> struct Only<true> { using If = void; };

template <class T, class = typename T::mapped_type, class = typename T::value_type::second_type>
constexpr const char* tag_of(Rank<6>) { return "map"; }
template <class T, class = typename T::key_type> constexpr const char* tag_of(Rank<5>) { return "set"; }
template <class T, class = typename T::container_type, class = typename T::value_compare>
constexpr const char* tag_of(Rank<4>) { return "heap"; }
template <class T, class = typename T::container_type, class = decltype(some<T>().front())>
constexpr const char* tag_of(Rank<3>) { return "queue"; }
template <class T, class = typename T::container_type> constexpr const char* tag_of(Rank<2>) { return "stack"; }
template <class T, class = decltype(&T::pop_front)> constexpr const char* tag_of(Rank<1>) { return "deque"; }
template <class T> constexpr const char* tag_of(Rank<0>) { return "list"; }

template <class T> void field(const char* name, const T& value) {
    puri_show_field(name, (const void*)__builtin_addressof(value), type_of<T>());
}

// The items of vector<bool> have no address.
template <class T> const void* kept(const T& item) { return __builtin_addressof(item); }
inline const void* kept(bool item) { static bool last; last = item; return &last; }

template <class Iterator> const void* next_item(const void* iterator) {
    Iterator& at = const_cast<Iterator&>(as<Iterator>(iterator));
    const void* item = kept(*at);
    ++at;
    return item;
}

template <class T, class = decltype(some<T>().data())> void show_items(const char* tag, const T& items, Rank<1>) {
    puri_show_list(tag, items.size(), type_of<typename T::value_type>(), items.data(), nullptr);
}
template <class T> void show_items(const char* tag, const T& items, Rank<0>) {
    auto at = items.begin();
    puri_show_list(tag, items.size(), type_of<typename T::value_type>(), &at, next_item<decltype(at)>);
}
template <class T> void show_container(const void* value) { show_items(tag_of<T>(Best()), as<T>(value), Best()); }

template <class T> struct Opened : T {
    static void show(const void* value) { show_items(tag_of<T>(Best()), as<T>(value).*&Opened::c, Best()); }
};

template <class T> void show_bits(const void* value) {
    struct Place { const T& bits; unsigned long index; } first{as<T>(value), 0};
    puri_show_list("list", first.bits.size(), type_of<bool>(), &first, [](const void* place) {
        Place& at = const_cast<Place&>(as<Place>(place));
        return kept(at.bits.test(at.index++));
    });
}

template <class T> void show_text(const void* value) { puri_show_text(as<T>(value).data(), as<T>(value).size()); }
template <class T> void show_record(const void* value) { as<T>(value).puri_fields(); }

template <class T> void show_pair(const void* value) {
    puri_open("");
    field(nullptr, as<T>(value).first);
    field(nullptr, as<T>(value).second);
    puri_close();
}

template <int> void get();
template <class T, int place> void show_parts(const T&, Rank<place>, Rank<place>) {}
template <class T, int place, int count> void show_parts(const T& tuple, Rank<place>, Rank<count> end) {
    field(nullptr, get<place>(tuple));
    show_parts(tuple, Rank<place + 1>(), end);
}
template <class T, int count> void show_tuple(const void* value) {
    puri_open("");
    show_parts(as<T>(value), Rank<0>(), Rank<count>());
    puri_close();
}

template <class T> void show_owned(const void* value) {
    const auto pointer = as<T>(value).get();
    puri_show(&pointer, type_of<decltype(pointer)>());
}
template <class T> void show_optional(const void* value) {
    const void* const none = nullptr;
    if (as<T>(value).has_value()) return puri_show(&*as<T>(value), type_of<typename T::value_type>());
    puri_show(&none, type_of<void*>());
}

constexpr puri_type describe(bool*, Rank<15>) { return {'b', sizeof(bool)}; }
constexpr puri_type describe(char*, Rank<14>) { return {'c', 1}; }
template <class T, class = typename Only<__is_enum(T)>::If>
constexpr puri_type describe(T*, Rank<13>) { return {'i', sizeof(T)}; }
template <class T, unsigned long count> constexpr puri_type describe(T (*)[count], Rank<12>) {
    return {'[', sizeof(T) * count, type_of<T>()};
}
template <class T> constexpr puri_type describe(T**, Rank<11>) { return {'*', sizeof(T*), type_of<T>()}; }
template <class T, class = typename Only<!__is_class(T) && !__is_union(T)>::If, class = decltype(some<T>() * 1)>
constexpr puri_type describe(T*, Rank<10>) { return {T(0.5) != 0 ? 'f' : T(-1) < 0 ? 'i' : 'u', sizeof(T)}; }
template <class T, class = decltype(some<T>().puri_fields())>
constexpr puri_type describe(T*, Rank<9>) { return {'r', sizeof(T), nullptr, show_record<T>}; }
template <class T, class = typename T::traits_type, class = decltype(puri_show_text(some<T>().data(), T::npos))>
constexpr puri_type describe(T*, Rank<8>) { return {'x', sizeof(T), nullptr, show_text<T>}; }
template <class T, class = typename T::container_type, class = typename T::size_type>
constexpr puri_type describe(T*, Rank<7>) {
    return {'l', sizeof(T), type_of<typename T::value_type>(), Opened<T>::show};
}
template <class T, class = typename T::const_iterator, class = typename T::difference_type,
          class = decltype(some<T>().max_size() + some<T>().size())>
constexpr puri_type describe(T*, Rank<6>) {
    return {'l', sizeof(T), type_of<typename T::value_type>(), show_container<T>};
}
template <class T, class = typename T::reference, class = decltype(some<T>().test(0) && some<T>().none())>
constexpr puri_type describe(T*, Rank<5>) { return {'l', sizeof(T), type_of<bool>(), show_bits<T>}; }
template <class T, class = typename T::second_type>
constexpr puri_type describe(T*, Rank<4>) { return {'x', sizeof(T), nullptr, show_pair<T>}; }
template <class T, class = typename T::element_type, class = decltype(some<T>().get())>
constexpr puri_type describe(T*, Rank<3>) { return {'x', sizeof(T), nullptr, show_owned<T>}; }
template <class T, class = typename T::value_type, class = decltype(some<T>().has_value())>
constexpr puri_type describe(T*, Rank<2>) { return {'x', sizeof(T), nullptr, show_optional<T>}; }
template <template <class...> class Tuple, class... Parts>
constexpr auto describe(Tuple<Parts...>* tuple, Rank<1>) -> decltype(tuple_cat(*tuple), puri_type()) {
    return {'x', sizeof(*tuple), nullptr, show_tuple<Tuple<Parts...>, sizeof...(Parts)>};
}
template <class T> constexpr puri_type describe(T*, Rank<0>) { return {'?', 1}; }

// The nodes that call.hpp supplies.
#ifdef PURI_ListNode
inline void show_list_node(const void* node) {
    puri_open(".ListNode");
    field("val", as<ListNode>(node).val);
    field("next", as<ListNode>(node).next);
    puri_close();
}
constexpr puri_type describe(ListNode*, Best) { return {'r', sizeof(ListNode), nullptr, show_list_node}; }
#endif
#ifdef PURI_TreeNode
inline void show_tree_node(const void* node) {
    puri_open(".TreeNode");
    field("val", as<TreeNode>(node).val);
    field("left", as<TreeNode>(node).left);
    field("right", as<TreeNode>(node).right);
    puri_close();
}
constexpr puri_type describe(TreeNode*, Best) { return {'r', sizeof(TreeNode), nullptr, show_tree_node}; }
#endif

template <class T> const puri_type Described<T>::type = describe(static_cast<T*>(nullptr), Best());

template <class T> T key(int access, int place, T value) {
    puri_note_key(access, place, &value, type_of<T>());
    return value;
}
// clang-format on

} // namespace puri_types

#define PURI_TYPE(value) puri_types::type_of<decltype(value)>()
#define PURI_IS_PLAIN(value) __has_trivial_constructor(typename puri_types::Bare<decltype(value)>::Is)

#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
/// What `cout` holds back. To flush it would change the order of a program that also calls printf.
extern "C" long puri_held_output(int flushes) {
    struct Buffer : std::streambuf {
        static long held(std::streambuf* own) { return (own->*&Buffer::pptr)() - (own->*&Buffer::pbase)(); }
    };
    if (flushes != 0) std::cout.flush();
    return std::cout.rdbuf() == nullptr ? 0 : Buffer::held(std::cout.rdbuf());
}
#endif
