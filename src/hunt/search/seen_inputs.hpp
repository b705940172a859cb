#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace puri::hunt {

/// The hashes of inputs, in a table of fixed size. Past a million or so, it forgets old ones.
class SeenInputs {
public:
    static std::size_t hash_of(std::string_view input) { return std::hash<std::string_view>{}(input); }

    void add(std::size_t hash) { table_[slot_for(hash)] = mark_of(hash); }
    bool contains(std::size_t hash) const { return table_[slot_for(hash)] == mark_of(hash); }

private:
    static std::uint32_t mark_of(std::size_t hash) { return static_cast<std::uint32_t>(hash >> 32) | 1; }

    std::size_t slot_for(std::size_t hash) const {
        constexpr std::size_t probes = 16;
        for (std::size_t probe = 0;; ++probe) {
            const std::size_t slot = (hash + probe) % table_.size();
            if (table_[slot] == mark_of(hash) || table_[slot] == 0 || probe == probes) return slot;
        }
    }

    std::vector<std::uint32_t> table_ = std::vector<std::uint32_t>(std::size_t{1} << 21);
};

} // namespace puri::hunt
