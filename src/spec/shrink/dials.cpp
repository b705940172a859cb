#include "spec/read.hpp"
#include "spec/shrink/edit.hpp"
#include "spec/vary.hpp"

namespace puri::spec {

std::optional<Dials> Dials::of(const Spec& spec, std::string input) {
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return std::nullopt;
    Dials made;
    made.spec_ = spec;
    made.input_ = std::move(input);
    made.tree_ = walk.tree();
    for (FieldId id = 1; id < made.tree_.size(); ++id) {
        const Field& field = spec->fields[id];
        if (field.items.empty() || field.type == Type::real || field.type == Type::word) continue;
        const Column& column = made.tree_[id];
        for (std::size_t entry = 0; entry < (column.holds_text ? column.letters.size() : column.size); ++entry)
            made.dials_.push_back({id, entry});
    }
    return made;
}

std::int64_t Dials::value(std::size_t dial) const {
    const auto [id, entry] = dials_[dial];
    return is_letter(dial) ? tree_[id].letters[entry] : tree_[id].values[entry];
}

std::optional<Dials> Dials::with(std::size_t dial, Wide wish) const {
    const auto [id, entry] = dials_[dial];
    Edit edit(tree_);
    if (is_letter(dial))
        edit.tree[id].letters[entry] = static_cast<char>(Bounds{' ', '~'}.nearest(wish));
    else
        edit.tree[id].values[entry] = any_value.nearest(wish);
    Walk walk(*spec_);
    auto text = if_valid_and_new(walk, edit, input_);
    auto turned = text ? of(spec_, std::move(*text)) : std::nullopt;
    if (!turned || dial >= turned->size() || turned->dials_[dial] != dials_[dial]) return std::nullopt;
    return turned->value(dial) != value(dial) ? turned : std::nullopt;
}

} // namespace puri::spec
