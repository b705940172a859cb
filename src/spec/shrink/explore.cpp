// The pass that leaves a minimum which no single step improves.

#include "spec/generator.hpp"
#include "spec/shrink/changes.hpp"
#include "spec/shrink/shrinker.hpp"

namespace puri::spec {
namespace {

Edit shorter_and_varied(const Syntax& syntax, const Links& links, const Tree& tree, Random& random) {
    Edit edit(tree);
    remove_a_place(links, edit, random);
    for (std::size_t changes = 2 + random.below(4); changes > 0; --changes) change_entry(syntax, links, edit, random);
    return edit;
}

} // namespace

void explore(Shrinker& shrinker) {
    constexpr std::size_t most_runs = 600;
    constexpr std::size_t most_tries = 3000;
    if (shrinker.words() > 400) return;
    Generator generator(shrinker.spec());
    Random random(shrinker.words());
    const std::size_t runs_before = shrinker.runs;
    bool can_generate = true;
    bool found = false;
    shrinker.exploring = true;
    for (std::size_t tries = 0; !found && tries < most_tries && shrinker.runs < runs_before + most_runs; ++tries) {
        if (tries % 2 == 0 || !can_generate) {
            found = shrinker.offer(shorter_and_varied(*shrinker.spec(), shrinker.links(), shrinker.tree(), random));
            continue;
        }
        std::string fresh;
        try {
            const Size size = tries % 4 == 1 ? Size::tiny : Size::small;
            fresh = generator.generate({shrinker.words(), tries, size, false, 1 << 16, std::nullopt, 100'000}).text;
        } catch (const Error&) {
            can_generate = false;
        }
        found = can_generate && shrinker.offer(fresh);
    }
    shrinker.exploring = false;
}

} // namespace puri::spec
