#pragma once

#include "code/dialect.hpp"

namespace puri::run {

/// Rewrites the languages that have braces and semicolons. Each has a small library with puri_at, puri_index,
/// puri_divisor, puri_pick and puri_picked, whose names here follow `library`. A switched program holds at most
/// `most_copied_bytes` of edited code.
class BracedDialect : public Dialect {
public:
    BracedDialect(const Spelling& words, std::string_view library, std::size_t most_copied_bytes)
        : Dialect(words), library_(library), most_copied_bytes_(most_copied_bytes) {}

    std::string traced(const Outline& outline, std::size_t watched_line) const final;
    Switched switched(const Outline& outline, std::span<const Change* const> changes) const final;

private:
    struct Choice {
        std::size_t number = 0; ///< Of its change.
        std::string text;
    };

    /// `text` with whatever the library needs around it, which is the rewritten text of `node`.
    virtual std::string with_library(const Outline& outline, const Node& node, const Node& parent,
                                     std::string text) const = 0;

    /// The body of a function, made to count its calls.
    virtual std::string counting_depth(std::string_view body) const = 0;

    /// An expression for the length of `list`. Empty if it has none.
    virtual std::string length_of(const Node& list, std::string_view text) const = 0;

    /// `edited`, adapted to stand in for `site`. Empty if it could cause a compile error on some other line.
    virtual std::string alternative(const Node& /*site*/, std::string_view /*original*/, std::string edited) const {
        return edited;
    }

    std::string marked(const Outline& outline, const Node& node, const Node& parent, std::string text) const;
    std::string watched(const Outline& outline, const Node& node, const Node& parent, std::string text) const;

    std::string one_of(std::span<const Choice> choices, std::size_t place, bool is_expression) const;
    std::string fork(std::span<const Choice> choices, std::string_view usual, std::size_t place,
                     bool is_expression) const;

    std::string_view library_;
    std::size_t most_copied_bytes_;
};

} // namespace puri::run
