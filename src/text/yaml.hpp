#pragma once

#include "text/error.hpp"
#include "text/files.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace puri {

/// One value of a YAML file, which knows its key and its place. Every getter throws an Error that names both when the
/// value is not of the kind asked for.
class Yaml {
public:
    static constexpr std::size_t most_bytes = 1 << 20;
    static constexpr std::size_t most_values = 100'000; ///< With each alias written out.
    static constexpr std::size_t most_depth = 32;

    /// The first document of a file, or of `text`. Throws an Error if it is malformed, holds a key twice or passes a
    /// limit above.
    static Yaml read(const fs::path& file);
    static Yaml parse(std::string origin, std::string text);

    /// False for a key that is missing or has no value.
    explicit operator bool() const { return kind_ != Kind::nothing; }
    bool is_list() const { return kind_ == Kind::list; }
    bool is_map() const { return kind_ == Kind::map; }

    /// The key that this value stands under.
    const std::string& key() const { return key_; }

    /// A map's value for `key`. Nothing counts as an empty map, so `file["limits"]["memory"]` is safe.
    const Yaml& operator[](std::string_view key) const;
    /// A map's values, in the file's order.
    const std::vector<Yaml>& entries() const;
    /// A list's values. Nothing counts as an empty list.
    const std::vector<Yaml>& items() const;
    /// Throws an Error at a map's first key that is not `known`, and suggests the nearest that is.
    void allow_keys(const std::vector<std::string>& known) const;

    const std::string& text() const;
    bool boolean() const;
    double number(double least, double most) const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    /// A list of texts, or one text split at white space.
    std::vector<std::string> words() const;

    /// An Error at this value, or at its key.
    Error error(Message cause, Message advice = {}) const;
    Error key_error(Message cause, Message advice = {}) const;

private:
    enum class Kind { nothing, text, list, map };
    struct File;
    class Builder;

    Error expected(const Message& what) const;

    Kind kind_ = Kind::nothing;
    std::string key_;
    std::string text_;
    std::vector<Yaml> children_;
    std::shared_ptr<const File> file_;
    std::size_t offset_ = 0;
    std::size_t key_offset_ = 0;
};

/// `text` as a YAML value on one line.
std::string yaml_quoted(const std::string& text);

} // namespace puri
