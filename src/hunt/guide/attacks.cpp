#include "hunt/guide/attacks.hpp"

#include "languages/family.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace puri::hunt {
namespace {

using spec::Attack;

struct Target {
    Attack attack;
    std::size_t variants;
    std::string_view cues;               ///< Parts of the names in a program that it may break.
    std::optional<run::HashTable> table; ///< If set, only a program that uses such a table is attacked.
};

constexpr std::array<Target, 9> targets{{
    {Attack::cpp_buckets, 1, "", run::HashTable::modulo_prime},
    {Attack::python_buckets, 1, "", run::HashTable::perturbed_probes},
    {Attack::wrapping_hash, 1, "hash unsigned uint64 u64 wrapping_ **64 <<64"},
    {Attack::middle_pivot, 3, "pivot quick partition"},
    {Attack::median_pivot, 2, "pivot quick partition median"},
    {Attack::stale_entries, 1, "heap priority dijk"},
    {Attack::late_shortcuts, 2, "queue deque spfa bellman"},
    {Attack::chain, 4, "find parent root union dfs recurs"},
    {Attack::period, 3, "substr find match pattern kmp startswith"},
}};

std::string words_of(const run::Program& program) {
    return lower_case(run::Code(*program.text, program.language.family->traits.quoting).bare());
}

bool invites(std::string_view code, std::string_view cues) {
    return std::ranges::any_of(split_words(cues), [&](std::string_view cue) { return contains(code, cue); });
}

} // namespace

std::vector<spec::Recipe> attacks_on(const run::Program& solution, const format::InputFormat& format) {
    std::multimap<std::size_t, spec::Recipe> ranked;
    const std::string code = words_of(solution);
    const run::Traits& language = solution.language.family->traits;
    for (const auto& [attack, variants, cues, table] : targets) {
        const bool invited = invites(code, table ? language.hash_table_words : cues);
        if (table && (table != language.hash_table || !invited || format.origin == format::Origin::statement)) continue;
        if (!format.spec || !spec::fits(format.spec, attack)) continue;
        for (std::size_t variant = 0; variant < variants; ++variant)
            ranked.emplace((invited ? 0 : 10) + variant,
                           spec::Recipe{.size = spec::Size::max, .attack = attack, .variant = variant});
    }
    std::vector<spec::Recipe> recipes;
    recipes.reserve(ranked.size());
    for (const auto& [rank, recipe] : ranked) recipes.push_back(recipe);
    return recipes;
}

std::optional<Note> about(Attack attack, Verdict verdict) {
    if (verdict != (attack == Attack::wrapping_hash ? Verdict::wrong_answer : Verdict::time_limit)) return std::nullopt;
    switch (attack) {
    case Attack::cpp_buckets: return Note("colliding-keys", "unordered_map", "map");
    case Attack::python_buckets: return Note("colliding-keys", "dict", "str(x)");
    case Attack::wrapping_hash: return Note("colliding-texts");
    case Attack::middle_pivot:
    case Attack::median_pivot: return Note("bad-pivots");
    case Attack::late_shortcuts:
    case Attack::stale_entries: return Note("repeated-relaxing");
    default: return std::nullopt;
    }
}

Order AttackingInputs::next() {
    spec::Recipe recipe = setup_.attacks[index_];
    recipe.seed = setup_.seed;
    recipe.index = 5 * indexes_apart + 4 * index_++ + 1; // With the fewest cases, and so the longest lists.
    return [order = order_of(recipe)](const Worker& worker) -> std::optional<Candidate> {
        try {
            return order(worker);
        } catch (const spec::Unmet&) {
            return std::nullopt; // The bounds or the conditions leave no room for it.
        }
    };
}

} // namespace puri::hunt
