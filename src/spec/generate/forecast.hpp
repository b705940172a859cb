#pragma once

#include "spec/generate/interval.hpp"
#include "spec/generate/plan.hpp"
#include "spec/walk.hpp"

namespace puri::spec {

/// Looks ahead from a half-made input, taking each value not yet chosen as the interval of its domain.
/// It may miss a dead end, but what it rules out is impossible.
class Forecast {
public:
    /// What is asked of the values still to come.
    enum class Aim {
        possible, ///< Some choice of them meets the conditions.
        even,     ///< Upper bounds hold even if later passes are like this one, so that each gets its share.
        full,     ///< Some choice of them also reaches the upper bounds.
    };

    /// The next value of a field, or the length of its next text, or the passes of a repeat that ends by itself.
    struct Choice {
        FieldId field = root;
        Extent where;
    };

    Forecast(Walk& walk, const Plan& plan);

    void restart() { std::ranges::fill(planned_, idle); }
    void start_list(FieldId list, std::int64_t length) { planned_[list] = length; }
    void end_list(FieldId list) { planned_[list] = idle; }

    /// How long a list that is under way will be.
    std::int64_t length(FieldId list) const { return planned_[list]; }

    /// To be called just before a value, or a text of this length, is added.
    void record(FieldId id, std::int64_t value);

    bool allows(Choice choice, Bounds values, Aim aim = Aim::possible);

    /// The first allowed value on the way from `from` to `to`.
    std::optional<std::int64_t> search(Choice choice, std::int64_t from, std::int64_t to, Aim aim = Aim::possible);

    /// What any later value of a field may be.
    Interval values(FieldId id);

    /// A list's entries so far, and how many are to come, the next one included.
    Span so_far(List list) const;
    Interval to_come(List list);

    const Guard* broken = nullptr; ///< The last guard to refuse something.
    std::size_t work = 0;

private:
    static constexpr std::int64_t idle = -1;

    bool is_read(FieldId id, FieldId fresh) const;
    bool lies_in(FieldId id, FieldId list) const;
    bool is_under_way(FieldId list) const { return list == root || planned_[list] != idle; }

    // `fresh` is a list of which a later pass is meant, or the root.
    Interval range(const Expr& expr, FieldId fresh);
    Interval range_of(const Range& range, FieldId fresh);
    Interval next_value(FieldId id, FieldId fresh);
    Interval domain(FieldId id, FieldId fresh);
    Interval text_length(const std::vector<Piece>& pieces, FieldId fresh);
    Interval length_of(FieldId list, FieldId fresh);
    Interval settled(const Expr& expr);
    Interval total(const Expr& sum);
    Interval ahead(List list, const Expr* term);

    bool can_meet(const Expr& condition);
    bool has_room(const Expr& condition);
    Wide least_top(FieldId end);
    Wide choices(FieldId id);
    Interval text_choices(const std::vector<Piece>& pieces);

    Walk& walk_;
    const Plan& plan_;
    std::vector<std::int64_t> planned_;
    std::vector<const Total*> totals_;           ///< By the slot of a sum.
    std::vector<std::vector<Wide>> prefix_sums_; ///< Likewise: the total before each entry of its field.
    FieldId trial_field_ = root;
    Interval trial_;
    Aim aim_ = Aim::possible;
    std::size_t depth_ = 0;
};

} // namespace puri::spec
