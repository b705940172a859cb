#include "format/learn/conditions.hpp"

#include "format/learn/guesses.hpp"
#include "format/learn/reader.hpp"
#include "spec/generator.hpp"
#include "spec/infer.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

namespace puri::learn {
namespace {

using Chosen = std::set<std::size_t>;
using Inputs = std::vector<std::string>;

/// What the validator made of the inputs of one spec.
struct Round {
    std::size_t accepted = 0;
    std::map<std::string, Inputs> refused; ///< By the check that failed.

    std::size_t refused_by(const std::string& check) const {
        return refused.contains(check) ? refused.at(check).size() : 0;
    }
};

/// Takes a stated condition unless a valid input breaks it. Takes a guess if it ends one kind of refusal.
class Search {
public:
    Search(const Format& format, std::string_view source, const Objection& objection)
        : format_(format), source_(source), objection_(objection) {}

    std::optional<Chosen> run() {
        if (!parsed({})) return std::nullopt;
        const bool can_be_made = try_out({}).has_value();
        for (std::size_t id = 0; id < format_.conditions.size(); ++id)
            if (format_.conditions[id].stated && fits_the_valid(id) && can_be_met(with(id))) chosen_.insert(id);
        if (!can_be_made && chosen_.empty()) return std::nullopt;
        last_ = try_out(chosen_).value_or(Round());
        while (add_a_guess()) continue;
        drop_needless_guesses();
        return last_.accepted > 0 ? std::optional(chosen_) : std::nullopt;
    }

private:
    Chosen with(std::size_t id) const {
        Chosen more = chosen_;
        more.insert(id);
        return more;
    }

    spec::Spec parsed(const Chosen& chosen) const {
        try {
            return spec::parse(spec_text(format_, chosen));
        } catch (const Error&) {
            return nullptr;
        }
    }

    static std::size_t count_refused(const spec::Spec& spec, const Inputs& inputs) {
        return std::ranges::count_if(inputs, [&](const std::string& input) {
            try {
                return spec::validate(spec, input, spec::Layout::exact).has_value();
            } catch (const Error&) {
                return true;
            }
        });
    }

    /// The limit on a total that puri adds itself is far above these inputs.
    bool fits_the_valid(std::size_t id) const {
        const spec::Spec spec = parsed({id});
        return spec && count_refused(spec, valid_) == 0;
    }

    /// Short inputs of many shapes. Fewer than `count` where they are long, or hard to make.
    Inputs inputs_of(const Chosen& chosen, std::size_t count) const {
        constexpr std::size_t most_bytes = 1 << 20;
        constexpr std::size_t most_failures = 3;
        Inputs inputs;
        const spec::Spec spec = parsed(chosen);
        if (!spec) return inputs;
        spec::Generator generator(spec);
        for (std::size_t index = 0, bytes = 0, failures = 0;
             index < count && bytes < most_bytes && failures < most_failures; ++index) {
            spec::Recipe recipe{
                .index = index, .size = index % 3 == 0 ? spec::Size::tiny : spec::Size::small, .most_waste = 300'000};
            try {
                inputs.push_back(generator.generate(recipe).text);
                bytes += inputs.back().size();
            } catch (const Error&) {
                ++failures;
            }
        }
        return inputs;
    }

    bool can_be_met(const Chosen& chosen) const { return inputs_of(chosen, 3).size() > 1; }

    /// A message names values too. What stays the same is the start of it, as it stands in the source.
    std::string check_behind(std::string_view message) const {
        constexpr std::size_t telling = 3;
        if (const auto at = message.find("FAIL "); at != std::string_view::npos) message.remove_prefix(at + 5);
        std::string start;
        for (const char c : message) {
            if ((c >= '0' && c <= '9') || (start.size() >= telling && !contains(source_, start + c))) break;
            start += c;
        }
        return start;
    }

    std::optional<Round> try_out(const Chosen& chosen) {
        constexpr std::size_t inputs_in_a_round = 90;
        constexpr int most_rounds = 40;
        Inputs inputs = ++rounds_ > most_rounds ? Inputs() : inputs_of(chosen, inputs_in_a_round);
        if (inputs.empty()) return std::nullopt;
        Round round;
        for (std::string& input : inputs) {
            if (const auto message = objection_(input)) {
                round.refused[check_behind(*message)].push_back(std::move(input));
            } else {
                ++round.accepted;
                if (std::ranges::count(valid_, input) == 0 && valid_.size() < 2 * inputs_in_a_round)
                    valid_.push_back(std::move(input));
            }
        }
        return round;
    }

    bool add_a_guess() {
        std::multimap<std::size_t, std::pair<std::string, Inputs>, std::greater<>> commonest_first;
        for (const auto& refusal : last_.refused) commonest_first.emplace(refusal.second.size(), refusal);
        for (const auto& [count, refusal] : commonest_first)
            for (const std::size_t id : guesses())
                if (mends(id, refusal.first, refusal.second)) return true;
        return false;
    }

    /// Those of add_guesses come first, and then those that the source spells out element by element.
    std::vector<std::size_t> guesses() const {
        std::vector<std::size_t> ids;
        for (const bool by_element : {false, true})
            for (std::size_t id = 0; const auto& [text, stated, comment] : format_.conditions) {
                if (!stated && !chosen_.contains(id) && contains(text, '[') == by_element) ids.push_back(id);
                ++id;
            }
        return ids;
    }

    /// Chooses the condition `id` if it rules out nearly all the `inputs` that `check` refused, and no valid one.
    bool mends(std::size_t id, const std::string& check, const Inputs& inputs) {
        const spec::Spec spec = parsed({id});
        if (!spec || 3 * count_refused(spec, inputs) < inputs.size() || !fits_the_valid(id)) return false;
        return choose_if_better(with(id), check, inputs.size()) ||
               choose_if_better(with_its_like(id), check, inputs.size());
    }

    /// One check may serve several lists, and then refuses as before until all of them meet it.
    Chosen with_its_like(std::size_t id) const {
        const auto function_of = [&](std::size_t each) {
            const std::string& text = format_.conditions[each].text;
            return text.substr(0, text.find('('));
        };
        Chosen more = with(id);
        for (const std::size_t other : guesses())
            if (function_of(other) == function_of(id) && fits_the_valid(other)) more.insert(other);
        return more;
    }

    bool choose_if_better(const Chosen& more, const std::string& check, std::size_t refused_before) {
        if (!tried_.emplace(more, check).second) return false;
        const std::optional<Round> round = try_out(more);
        if (!round || round->accepted < last_.accepted || 3 * round->refused_by(check) > 2 * refused_before)
            return false;
        chosen_ = more;
        last_ = *round;
        return true;
    }

    /// A later guess may cover an earlier one, as `tree` does `simple`.
    void drop_needless_guesses() {
        for (const std::size_t id : Chosen(chosen_)) {
            if (format_.conditions[id].stated) continue;
            Chosen fewer = chosen_;
            fewer.erase(id);
            if (const auto round = try_out(fewer); round && round->accepted >= last_.accepted) {
                chosen_ = fewer;
                last_ = *round;
            }
        }
    }

    const Format& format_;
    std::string_view source_;
    const Objection& objection_;
    Chosen chosen_;
    Round last_; ///< That of the chosen conditions.
    Inputs valid_;
    std::set<std::pair<Chosen, std::string>> tried_;
    int rounds_ = 0;
};

} // namespace

std::optional<std::string> learn_spec(std::string_view source, const Objection& objection) {
    std::optional<Format> format = format_read_by(source);
    if (!format) return std::nullopt;
    add_guesses(*format);
    add_restraint(*format);
    const std::optional<Chosen> chosen = Search(*format, source, objection).run();
    if (!chosen) return std::nullopt;
    const std::string doubt =
        fmt::format("{} {:.0f} stands for a bound that could not be read.\n", spec::guess_mark().en, usual_bound);
    return (format->has_open_bounds() ? doubt : "") + spec_text(*format, *chosen);
}

} // namespace puri::learn
