#include "spec/generator.hpp"

#include "spec/generate/repair.hpp"
#include "spec/generate/tree_shapes.hpp"
#include "spec/generate/values.hpp"
#include "spec/read.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <bit>

namespace puri::spec {
namespace {

/// What choosing a value, and starting anew, cost in the units of Recipe::most_waste.
constexpr std::size_t value_cost = 3;
constexpr std::size_t attempt_cost = 40;

/// Thrown when a list is about to make the input too long, by a factor of `excess`.
struct TooLong {
    FieldId list;
    Extent where;
    Wide excess;
};

} // namespace

/// Walks the spec, asking Values for each value, and backs up to the smallest pass that can mend a failure.
struct Generator::Parts {
    Parts(Spec checked, std::vector<std::int64_t> constants)
        : spec(std::move(checked)), plan(*spec), walk(*spec), proof(*spec), forecast(walk, plan),
          values(walk, plan, forecast, profile, random, std::move(constants)) {}

    void make_room(FieldId list, Extent where, Wide more_bytes) const {
        if (bytes + more_bytes > most_bytes) throw TooLong{list, where, (bytes + more_bytes) / most_bytes + 1};
    }

    bool value(const Item& item) {
        forecast.work += value_cost;
        values.most_letters = most_bytes - bytes;
        const bool added = values.add(item);
        make_room(item.field, item.where, std::exchange(values.overlong, 0));
        if (!added) return false;
        const Column& column = walk.tree()[item.field];
        const auto magnitude =
            static_cast<std::uint64_t>(column.values.back() < 0 ? ~column.values.back() : column.values.back());
        const std::size_t size =
            column.holds_text ? column.text(column.size - 1).size() : std::bit_width(magnitude) * 3 / 10 + 1;
        make_room(item.field, item.where, size + 1);
        bytes += size + 1;
        forecast.work += size / 8;
        return true;
    }

    /// Refuses a list early, from the size of its first `done` entries. Under a total they say nothing of the rest.
    void extrapolate(FieldId list, Extent where, std::size_t start, std::int64_t done) const {
        if (plan.has_totals || !std::has_single_bit(static_cast<std::uint64_t>(done))) return;
        make_room(list, where, Wide{bytes - start} * (forecast.length(list) - done) / done / 2);
    }

    bool array(const Item& item) {
        const std::int64_t count = walk.count(*item.count);
        make_room(item.field, item.where, Wide{count} * 2);
        walk.open(item.field);
        forecast.start_list(item.field, count);
        const std::size_t start = bytes;
        std::int64_t done = 0;
        for (; done < count && value(item); ++done) extrapolate(item.field, item.where, start, done + 1);
        forecast.end_list(item.field);
        return done == count;
    }

    /// Gives the values that were just chosen a shape. Mirrored values in a symmetric shape make a symmetric tree.
    void shape_tree(const Item& depths) {
        const FieldId id = depths.field;
        const std::size_t nodes = walk.span(id - 1).size();
        make_room(id - 1, depths.where, Wide{nodes} * 5);
        bytes += nodes * 5; // Each node brings one `null` at most.
        const bool is_first = walk.tree()[id].size == 0 && !values.wild;
        const std::uint64_t salt = is_first || profile.style(id).period == 2 ? profile.style(id).salt : random.bits();
        const bool symmetric = profile.style(id - 1).pattern == Pattern::mirrored || (salt >> 30) % 16 == 0;
        walk.open(id);
        for (const std::int64_t depth : tree_depths(random, salt, nodes, symmetric)) walk.add(id, depth);
    }

    bool line(const Statement& statement) {
        return std::ranges::all_of(statement.items, [&](const Item& item) {
            if (item.form == Item::Form::tree_depths) {
                shape_tree(item);
                return true;
            }
            if (!item.name.empty()) return item.count ? array(item) : value(item);
            make_room(root, item.where, item.literal.size() + 1);
            bytes += item.literal.size() + 1;
            return true;
        });
    }

    bool require(const Statement& statement) {
        for (const Quota& quota : plan.quotas)
            if (quota.filled_at == &statement) fill_quota(walk, plan, quota, profile, random);
        ++forecast.work;
        if (walk.holds(statement.condition)) return true;
        repaired = true;
        return std::ranges::all_of(conjuncts(statement.condition), [&](const Expr* part) {
            values.blame = part->where;
            return walk.holds(*part) || repair(walk, plan, forecast, *part, random);
        });
    }

    bool either(const Statement& statement) {
        const std::size_t first = values.branch(statement);
        const std::size_t start = bytes;
        for (std::size_t step = 0; step < statement.blocks.size(); ++step) {
            const std::size_t branch = (first + step) % statement.blocks.size();
            walk.add(statement.field, static_cast<std::int64_t>(branch));
            if (visit_block(*this, statement.blocks[branch])) return true;
            walk.undo_branch(statement);
            bytes = start;
        }
        return false;
    }

    /// A pass that starts with its repeat's closing line would be read as the end.
    bool looks_like_the_end(const Statement& loop) {
        if (loop.until != Statement::Until::line && loop.until != Statement::Until::blank) return false;
        const std::string text = write_pass(*spec, walk.tree(), {loop.field, walk.tree()[loop.field].size - 1});
        values.blame = {loop.where.begin, spec->text.find('{', loop.passes.high.where.end)};
        return split_words(std::string_view(text).substr(0, text.find('\n'))) == split_words(loop.closing_line);
    }

    /// The more passes have gone well, the less likely it is that an earlier choice is to blame for this one.
    bool pass(const Statement& loop, std::int64_t done) {
        const auto inside = std::span(spec->fields).subspan(loop.field, loop.end_field - loop.field);
        const bool has_choices =
            std::ranges::any_of(inside, [](const Field& f) { return f.role != Field::Role::repeat; });
        const std::size_t patience = has_choices ? 8 + 4 * attempt + 50 * done : 1;
        const std::size_t start = bytes;
        const bool was_wild = values.wild;
        bool made = false;
        for (std::size_t tries = 0; tries < patience && !made && (tries == 0 || waste < most_waste); ++tries) {
            const std::size_t kept = forecast.work++ - waste;
            values.wild = was_wild || (tries > 1 && tries % 4 > 0);
            walk.begin_pass(loop.field);
            made = visit_block(*this, loop.blocks[0]) && !looks_like_the_end(loop);
            if (made) break;
            walk.undo_pass(loop.field);
            bytes = start;
            waste = forecast.work - kept;
        }
        values.wild = was_wild;
        if (made) walk.end_pass(loop.field);
        return made;
    }

    bool repeat(const Statement& loop) {
        const Bounds allowed = walk.counts(loop.passes);
        const auto count = loop.passes.single ? allowed.low : values.count({loop.field, loop.where}, allowed);
        if (!count) return false;
        const auto writes = [](const Statement& inner) { return inner.kind == Statement::Kind::line; };
        if (std::ranges::any_of(loop.blocks[0], writes)) make_room(loop.field, loop.where, *count);
        walk.expect_passes(loop.field, *count);
        walk.open(loop.field);
        forecast.start_list(loop.field, *count);
        const std::size_t start = bytes;
        std::int64_t done = 0;
        for (; done < *count && pass(loop, done); ++done) extrapolate(loop.field, loop.where, start, done + 1);
        forecast.end_list(loop.field);
        return done == *count;
    }

    /// Lowers one of the counts behind a list that is too long, the outer ones more often: they are the cases.
    bool lower_a_count(const TooLong& refusal) {
        std::vector<FieldId> lists = walk.field(refusal.list).loops;
        lists.push_back(refusal.list);
        std::vector<std::pair<FieldId, std::int64_t>> counts;
        for (const FieldId list : lists) {
            if (list == root) continue;
            for (const Expr* length : lengths_in(walk.field(list)))
                for (const FieldId id : names_in(*length)) counts.emplace_back(id, values.last_counts[id]);
            counts.emplace_back(list, values.last_counts[list]);
        }
        std::erase_if(counts,
                      [&](const auto& count) { return count.second <= 1 || values.ceilings[count.first] == 1; });
        if (counts.empty()) return false;
        const auto [id, count] = random.one_in(2) ? counts.front() : random.pick(counts);
        const std::int64_t current = values.ceilings[id] > 0 ? std::min(count, values.ceilings[id]) : count;
        values.ceilings[id] = Bounds{1, current}.nearest(current / refusal.excess);
        return true;
    }

    std::optional<std::string> attempt_input() {
        walk.restart();
        forecast.restart();
        values.restart();
        bytes = 0;
        repaired = !plan.quotas.empty();
        if (!visit_block(*this, spec->body)) return std::nullopt;
        // An either is read by its first branch that fits, and repairs come after the fact: only reading tells.
        std::string text = write(*spec, walk.tree());
        if ((plan.reads_one_way && !repaired) || read(proof, text, Layout::exact)) return text;
        misread = std::move(text);
        values.blame = {};
        return std::nullopt;
    }

    Unmet unmet() const {
        const Message advice =
            say("check that it can hold within the ranges, or narrow them so that it holds more often",
                "범위 안에서 성립할 수 있는 조건인지 확인하거나, 더 자주 성립하도록 범위를 좁히세요");
        if (values.blame.end == 0)
            return Unmet(say("cannot generate an input for {}: in the last one tried, {}",
                             "{}: 입력을 만들 수 없습니다. 마지막 시도: {}", visible(spec->origin),
                             validate(spec, misread, Layout::exact)->cause),
                         advice);
        return Unmet(spec->place(values.blame),
                     say("cannot generate an input that meets `{}`", "`{}` 조건을 만족하는 입력을 만들 수 없습니다",
                         spec->quote(values.blame)),
                     advice);
    }

    Generated generate(const Recipe& recipe) {
        Generated made;
        most_bytes = recipe.fit_bytes.value_or(most_file_bytes);
        most_waste = recipe.most_waste;
        std::ranges::fill(values.ceilings, 0);
        random = Random(recipe.seed, ~recipe.index);
        std::size_t retreat = 0;
        for (attempt = waste = forecast.work = 0; waste < most_waste; waste = forecast.work += attempt_cost) {
            profile.choose(recipe, plan, attempt, retreat);
            try {
                auto text = attempt_input();
                if (recipe.attack != Attack::none && (text ? !values.attacked : profile.attack == Attack::none))
                    throw Unmet(say("the attack does not fit this spec", "이 명세에는 맞지 않는 공격입니다"));
                if (text) {
                    made.text = std::move(*text);
                    return made;
                }
            } catch (const TooLong& refusal) {
                if (!recipe.fit_bytes || !lower_a_count(refusal))
                    throw Unmet(spec->place(refusal.where),
                                say("this would make the input longer than the limit of {} MB",
                                    "입력이 한도인 {} MB보다 길어집니다", most_bytes >> 20),
                                say("bound the total, as in `require sum(n) <= 2e5`, or ask for a smaller size",
                                    "`require sum(n) <= 2e5`처럼 합을 제한하거나 더 작은 크기를 고르세요"));
                made.cut_to_fit = true;
                continue;
            }
            ++attempt;
            if (!profile.is_big() || (attempt < 100 && forecast.work < most_waste / 3)) continue;
            if (!made.hard) made.hard = unmet();
            retreat = retreat % 40 + 1;
        }
        throw unmet();
    }

    Spec spec;
    Plan plan;
    Walk walk;
    Walk proof;
    Forecast forecast;
    Profile profile;
    Random random{0};
    Values values;
    std::size_t most_bytes = 0;
    std::size_t most_waste = 0;
    std::size_t bytes = 0;
    std::size_t attempt = 0;
    std::size_t waste = 0;
    bool repaired = false;
    std::string misread;
};

Generator::Generator(Spec spec, std::vector<std::int64_t> constants)
    : parts_(std::make_unique<Parts>(std::move(spec), std::move(constants))) {}
Generator::Generator(Generator&&) noexcept = default;
Generator::~Generator() = default;

Generated Generator::generate(const Recipe& recipe) {
    return parts_->generate(recipe);
}

} // namespace puri::spec
