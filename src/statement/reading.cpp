// From the sentences of a page to a spec. The examples have the last word: a sentence whose rules reject one was
// misunderstood, and counts as unread.

#include "statement/reading.hpp"

#include "functions/spec_text.hpp"
#include "spec/generator.hpp"
#include "spec/infer.hpp"
#include "statement/promises.hpp"
#include "statement/rules/gaps.hpp"
#include "statement/rules/idioms.hpp"
#include "statement/rules/input_section.hpp"
#include "statement/rules/lookup.hpp"
#include "statement/rules/parameters.hpp"
#include "statement/words/nouns.hpp"
#include "text/words.hpp"

#include <functional>
#include <utility>

namespace puri::statement {
namespace {

using Type = Variable::Type;

// Past these, a page's promises are not tried against each other, and its spec is guessed from the examples.
constexpr std::size_t most_promises = 60;
constexpr std::size_t most_conditions = 300;
constexpr std::size_t most_variables = 60;

/// A subject that the table could only tell the sort of, as "the number of players".
constexpr std::string_view unnamed_subjects = "SomeCount SomeLength SomeValue";

std::optional<spec::Spec> parsed(const std::optional<std::string>& text) {
    try {
        return text ? std::optional(spec::parse(*text)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool makes_inputs(const spec::Spec& spec) {
    constexpr std::size_t little_waste = 300'000;
    spec::Generator generator(spec);
    try {
        for (const spec::Size size : {spec::Size::tiny, spec::Size::small})
            for (std::uint64_t index = 0; index < 2; ++index)
                generator.generate({.index = index, .size = size, .fit_bytes = 1 << 20, .most_waste = little_waste});
        return true;
    } catch (const Error&) {
        return false;
    }
}

Formulas conditions_in(std::span<const Promise> promises) {
    Formulas all;
    for (const Promise& promise : promises) all.insert(all.end(), promise.conditions.begin(), promise.conditions.end());
    return all;
}

class Reading {
public:
    Reading(const Page& page, const std::optional<functions::Examples>& examples) : page_(page), examples_(examples) {
        const auto has_powers = [](const std::string& line) {
            return !Phrases::named("powers").anywhere(line).empty();
        };
        notation_ = {examples.has_value(),
                     page.markup == Markup::copied && std::ranges::none_of(page.constraints, has_powers)};
        if (examples)
            for (const auto& row : examples->rows) inputs_.push_back(functions::as_lines(row.arguments));
        for (const Page::Sample& sample : page.samples) inputs_.push_back(sample.input);
    }

    std::optional<judge::SpecText> spec() {
        read_promises();
        const bool is_small = promises_.size() <= most_promises && conditions_in(promises_).size() <= most_conditions;
        // The examples of a class are calls, and not the values of two parameters.
        const bool is_class = examples_ && std::ranges::count(examples_->parameters, functions::operations_name) > 0 &&
                              std::ranges::count(examples_->parameters, functions::arguments_name) > 0;
        if (is_small && !is_class && find_shape()) {
            choose_rules();
            if (auto spec = complete_spec()) return spec;
        }
        return drafted_spec();
    }

private:
    void read_promises() {
        Names known{"Node", "Texts", "Lists", "Numbers", "Edges"};
        std::vector<std::string> story = page_.story;
        if (examples_) {
            known.insert({"n", "m", "N", "M"});
            for (const std::string& line : page_.constraints)
                for (const Match& length : Phrases::named("names of lengths").anywhere(line))
                    known.insert(length.groups[1]);
            notation_.nouns = nouns_for_columns(page_.constraints);
            std::ranges::move(other_spellings(page_.constraints, examples_->parameters),
                              std::back_inserter(notation_.nouns));
            known.insert(examples_->parameters.begin(), examples_->parameters.end());
            for (const auto* lines : {&page_.story, &page_.constraints})
                for (const std::string& line : *lines)
                    if (contains(line, '['))
                        for (const std::string& sentence : sentences_in(line))
                            find_column_names(*examples_, MarkedSentence(sentence, notation_, known).formulas,
                                              columns_);
            for (const auto& [parameter, lists] : columns_)
                for (const auto& names : lists) known.insert(names.begin(), names.end());
        } else {
            section_ = read_input_section(page_.input, page_.story);
            if (section_.shape) known.merge(section_.shape->names());
            story.insert(story.end(), section_.prose.begin(), section_.prose.end());
        }
        promises_ = promises_in_constraints(page_.constraints, notation_, known);
        std::ranges::move(promises_in_story(story, notation_, known), std::back_inserter(promises_));
        rules_.resize(promises_.size());
    }

    /// The promises help to lay the input out. If that rejects an example, one of them is taken for the cause.
    bool find_shape() {
        for (std::size_t left_out = promises_.size() + 1; left_out-- > 0;) {
            std::vector<Promise> others = promises_;
            if (left_out < others.size()) others.erase(others.begin() + std::ssize(std::span(others).first(left_out)));
            const Formulas conditions = conditions_in(others);
            shape_ = examples_ ? shape_of_function(*examples_, columns_, conditions) : section_.shape;
            if (!shape_ || shape_->variables.size() > most_variables) return false;
            if (!examples_) find_texts(*shape_, conditions);
            if (sightings()) return true;
        }
        return false;
    }

    Rules rules() const {
        Rules all;
        for (const Formula& given : shape_->givens)
            for (const Formula& condition : in_plain_form(*shape_, given).value_or(Formulas()))
                all.push_back({condition});
        for (const auto& own : rules_)
            if (own) all.insert(all.end(), own->begin(), own->end());
        return all;
    }

    /// The lines are in the order that the statement's own rules call for, so that all specs read the same inputs.
    std::optional<std::string> text_of(const Rules& completed) const {
        Shape ordered = *shape_;
        if (examples_) order_by_bounds(ordered, conditions_of(rules()));
        return spec_text(ordered, completed);
    }

    /// What `spec` reads in the examples. Nothing if it rejects one.
    std::optional<Sightings> sightings_by(const spec::Spec& spec) const {
        Sightings seen;
        try {
            for (const std::string& input : inputs_) {
                const std::string text = examples_ ? functions::as_spec_text(spec, input) : input;
                auto values = examples_ && text == input ? std::nullopt
                                                         : functions::from_spec(spec, text, functions::names_in(spec));
                if (!values) return std::nullopt;
                seen.push_back(std::move(*values));
            }
        } catch (const Error&) {
            return std::nullopt;
        }
        return seen;
    }

    std::optional<Sightings> sightings() const {
        const auto spec = parsed(text_of(with_widest_bounds(*shape_, rules())));
        return spec ? sightings_by(*spec) : std::nullopt;
    }

    /// `unnamed` is the variable that an unnamed subject is taken for.
    std::optional<Rules> rules_of(const Promise& promise, std::optional<std::size_t> unnamed = {}) const {
        Rules own;
        for (Formula condition : promise.conditions) {
            const bool names_columns = condition.is("=") && condition.parts[1].text == "[" && !columns_.empty();
            if (condition.is("answer_within") || names_columns) continue;
            if (unnamed)
                for (const std::string_view name : split_words(unnamed_subjects))
                    condition = with_name_replaced(condition, name, shape_->each(*unnamed));
            const auto found = statement::conditions_in(*shape_, condition);
            if (!found && condition.is("text")) continue;
            if (!found) return std::nullopt;
            for (const Formula& each : *found) {
                const auto plain = in_plain_form(*shape_, each);
                if (!plain) return std::nullopt;
                for (const Formula& part : *plain) own.push_back({part, promise.words});
            }
        }
        return own;
    }

    bool try_rules(std::size_t promise, std::optional<Rules> own) {
        rules_[promise] = std::move(own);
        if (rules_[promise] && !rules_[promise]->empty() && !sightings()) rules_[promise].reset();
        return rules_[promise].has_value();
    }

    void choose_rules() {
        for (std::size_t at = 0; at < promises_.size(); ++at) rules_[at] = rules_of(promises_[at]);
        if (!sightings()) {
            auto wanted = std::exchange(rules_, std::vector<std::optional<Rules>>(promises_.size()));
            for (std::size_t at = 0; at < promises_.size(); ++at) try_rules(at, std::move(wanted[at]));
        }
        // One subject that gets its name may leave only one choice for another.
        for (int round = 0; round < 2; ++round)
            for (std::size_t at = 0; at < promises_.size(); ++at)
                if (!rules_[at]) name_the_subject(at);
    }

    /// An unnamed subject is the only variable of its sort that has no bound yet; or of several
    /// such, the one that the story introduces with the same words.
    void name_the_subject(std::size_t promise) {
        const auto speaks_of = [&](std::string_view name) {
            return std::ranges::any_of(promises_[promise].conditions,
                                       [&](const Formula& condition) { return mentions(condition, name); });
        };
        const auto is_of_sort = [&](std::size_t id) {
            const Variable& variable = shape_->variables[id];
            const bool is_single = variable.type == Type::integer && variable.axes.empty();
            if (speaks_of("SomeValue")) return variable.type != Type::length;
            return is_single || variable.type == Type::count ||
                   (speaks_of("SomeLength") && variable.type == Type::length);
        };
        if (!speaks_of("SomeValue") && !speaks_of("SomeCount") && !speaks_of("SomeLength")) return;
        std::vector<std::size_t> candidates = unbounded_variables(*shape_, rules());
        std::erase_if(candidates, [&](std::size_t id) { return !is_of_sort(id); });
        if (candidates.empty()) return;
        const auto parameter = [&](std::size_t id) { return parameter_of(*shape_, id); };
        const auto closeness = [&](std::size_t id) {
            return words_in_common(page_.story, promises_[promise].words, parameter(id));
        };
        const std::size_t most = closeness(std::ranges::max(candidates, {}, closeness));
        std::erase_if(candidates, [&](std::size_t id) { return closeness(id) < most; });
        if (std::ranges::count(candidates, parameter(candidates[0]), parameter) != std::ssize(candidates)) return;
        // Within one parameter, a count is that of its outer list, and any other word is about its values.
        const auto is_value = [&](std::size_t id) { return shape_->variables[id].type != Type::count; };
        if (speaks_of("SomeCount")) candidates.resize(1);
        if (std::ranges::any_of(candidates, is_value)) std::erase_if(candidates, std::not_fn(is_value));
        if (candidates.size() == 1) try_rules(promise, rules_of(promises_[promise], candidates[0]));
    }

    /// If no input can be made, the last promise without which that works is given up.
    std::optional<judge::SpecText> complete_spec() {
        if (auto spec = spec_that_works()) return spec;
        for (std::size_t at = promises_.size(); at-- > 0;) {
            if (!rules_[at] || rules_[at]->empty()) continue;
            auto own = std::exchange(rules_[at], std::nullopt);
            if (auto spec = spec_that_works()) return spec;
            rules_[at] = std::move(own);
        }
        return std::nullopt;
    }

    std::optional<judge::SpecText> spec_that_works() const {
        const auto seen = sightings();
        if (!seen) return std::nullopt;
        const Completion all =
            completed(*shape_, rules(), *seen,
                      spec::guess_comment(say("the statement does not say", "문제에 없는 조건")).in(lang()));
        const auto text = text_of(all.guessed);
        const auto spec = parsed(text);
        if (!spec || !sightings_by(*spec) || !makes_inputs(*spec)) return std::nullopt;
        judge::StatementAccount account = account_of_promises();
        account.has_guesses = spec::holds_guesses(*text);
        if (const auto sure = all.sure ? text_of(*all.sure) : std::nullopt; parsed(sure)) account.sure_spec = *sure;
        return with_unread_listed(*text, std::move(account));
    }

    std::optional<judge::SpecText> drafted_spec() {
        std::ranges::fill(rules_, std::nullopt);
        judge::StatementAccount account = account_of_promises();
        account.has_guesses = true;
        try {
            return with_unread_listed(examples_ ? functions::draft_spec(*examples_, lang())
                                                : spec::draft(inputs_, spec::Widening::guessed, lang()),
                                      std::move(account));
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    bool is_settled(const Promise& promise) const {
        if (promise.settled_by.empty() || !shape_) return false;
        if (is_among("lists", promise.settled_by) && shape_->axes.empty()) return true;
        return std::ranges::any_of(rules(),
                                   [&](const Rule& rule) { return is_among(rule.condition.text, promise.settled_by); });
    }

    judge::StatementAccount account_of_promises() const {
        judge::StatementAccount account;
        std::set<std::string> read;
        for (std::size_t at = 0; at < promises_.size(); ++at) {
            const Promise& promise = promises_[at];
            for (const Formula& condition : promise.conditions)
                if (condition.is("answer_within") && condition.parts[0].is_number())
                    account.greatest_answer = std::min(condition.parts[0].number,
                                                       account.greatest_answer.value_or(condition.parts[0].number));
            if (promise.is_lead || is_settled(promise)) continue;
            if (promise.is_understood && rules_[at])
                read.insert(promise.words);
            else if (std::ranges::count(account.unread, promise.words) == 0)
                account.unread.push_back(promise.words);
        }
        account.read = read.size();
        return account;
    }

    /// Each is marked as a guess, so that a saved copy of the spec is not trusted before it is finished.
    judge::SpecText with_unread_listed(const std::string& text, judge::StatementAccount account) const {
        constexpr std::size_t most_listed = 50;
        spec::SpecWriter list;
        for (const std::string& words : std::span(account.unread).first(std::min(account.unread.size(), most_listed)))
            list.remark(spec::guess_comment(say("not read: {}", "읽지 못함: {}", words)).in(lang()));
        return {"", text + list.text(), std::move(account)};
    }

    Lang lang() const {
        return Phrases::named("korean").anywhere(page_.text.substr(0, 2000)).empty() ? Lang::en : Lang::ko;
    }

    const Page& page_;
    const std::optional<functions::Examples>& examples_;
    std::vector<std::string> inputs_;
    Notation notation_;
    InputSection section_;
    ColumnNames columns_;
    std::vector<Promise> promises_;
    std::optional<Shape> shape_;
    std::vector<std::optional<Rules>> rules_; ///< For each promise, if they are in the spec.
};

} // namespace

std::optional<judge::SpecText> spec_of(const Page& page, const std::optional<functions::Examples>& examples) {
    return Reading(page, examples).spec();
}

} // namespace puri::statement
