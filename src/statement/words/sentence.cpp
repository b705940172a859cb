#include "statement/words/sentence.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace puri::statement {
namespace {

using Kind = Formula::Kind;

constexpr std::string_view mark_opening = "⟨";
constexpr std::string_view mark_closing = "⟩";

/// Formulas are looked for only in this much of a sentence, which keeps the time linear.
constexpr std::size_t longest_sentence = 1000;

bool has_unknown_name(const Formula& formula, const Names& known) {
    if (formula.kind == Kind::name) return !known.contains(formula.text);
    if (formula.kind == Kind::operation && is_letter(formula.text[0]) &&
        !is_among(formula.text, "len abs min max sum total"))
        return true;
    return std::ranges::any_of(formula.parts, [&](const Formula& part) { return has_unknown_name(part, known); });
}

/// It only says which indexes are meant.
bool is_quantifier(const Formula& relation, const Names& known) {
    const auto is_index = [&](const Formula& part) {
        return part.kind == Kind::name && is_among(part.text, "i j k") && !known.contains(part.text);
    };
    return relation.has(is_index) &&
           !relation.has([](const Formula& part) { return part.kind == Kind::name && !part.parts.empty(); });
}

char sort_of(const Formula& value) {
    const auto is_text = [](const Formula& part) { return part.kind == Kind::word || part.kind == Kind::letters; };
    if (value.has(is_text)) return 'w';
    if (value.kind == Kind::list && value.text != "(") return 'l';
    return value.has([](const Formula& part) { return part.kind == Kind::name; }) ? 's' : 'v';
}

/// Opens the operation "all", and takes out the order that `1 <= rising(A[i]) <= N` gives on the side.
void add_conditions(Formula formula, Formulas& conditions) {
    if (formula.is("all")) {
        for (Formula& part : formula.parts) add_conditions(std::move(part), conditions);
        return;
    }
    for (Formula& side : formula.parts) {
        if (!side.is("rising") && !side.is("never_falling")) continue;
        const Formula order = operation(side.is("rising") ? "increasing" : "sorted", side.parts);
        if (std::ranges::count(conditions, order) == 0) conditions.push_back(order);
        side = order.parts[0];
    }
    conditions.push_back(std::move(formula));
}

/// The marks in `text`, with commas between them.
std::string marks_in(std::string_view text) {
    std::string marks;
    for (std::size_t at = 0; (at = text.find(mark_opening, at)) != std::string_view::npos; ++at)
        marks.append(marks.empty() ? "" : ",")
            .append(text.substr(at, text.find(mark_closing, at) + mark_closing.size() - at));
    return marks;
}

/// Applies each phrase to the subjects that were named before it.
class Reader {
public:
    Reader(const MarkedSentence& sentence, Formulas& subjects) : sentence_(sentence), subjects_(subjects) {}

    Claims read() {
        for (std::string_view rest = trimmed(sentence_.text); !rest.empty();) {
            std::size_t length = take_step(rest);
            if (length == 0) {
                const auto clause = Phrases::named("clauses").at_start(rest);
                length = clause ? clause->groups[0].size() : rest.size();
                is_understood_ &= promises_nothing(rest.substr(0, length));
                is_described_ = true;
            }
            rest = trimmed(rest.substr(length));
        }
        claims_.are_complete = is_understood_ && waiting_.empty();
        return std::move(claims_);
    }

private:
    bool promises_nothing(std::string_view clause) const {
        const auto has = [&](std::string_view signs) { return !Phrases::named(signs).anywhere(clause).empty(); };
        // The words that were read count too: "it is guaranteed that" makes a promise of whatever follows.
        if (has("signs of a promise") || !Phrases::named("guarantees").anywhere(sentence_.text).empty()) return false;
        return Phrases::named("no promise").whole(clause) || Phrases::named("no promise").whole(sentence_.text) ||
               (Phrases::named("descriptions").whole(clause) && !has("signs in a description"));
    }

    /// How many bytes it has read. None if it does not understand them.
    std::size_t take_step(std::string_view rest) {
        if (const auto phrase = Phrases::named("phrases").at_start(rest)) {
            for (Formula& condition : sentence_.meaning_of(*phrase)) apply(std::move(condition));
            return phrase->groups[0].size();
        }
        if (!rest.starts_with("⟨s") && !rest.starts_with("⟨r")) return 0;
        Grammar grammar(rest, no_names_, sentence_.formulas);
        const Formula formula = *grammar.take_atom();
        if (rest.starts_with("⟨r"))
            add_conditions(formula, claims_.conditions);
        else
            add_subject(formula, {after_subject_, rest.begin()});
        after_subject_ = grammar.rest.data();
        return rest.size() - grammar.rest.size();
    }

    /// In "each b[i] is in a", the words between two subjects are all known, and yet they say something.
    void add_subject(const Formula& subject, std::string_view words_before) {
        if (is_described_) subjects_.clear();
        is_understood_ &= subjects_.empty() || Phrases::named("between subjects").whole(words_before).has_value();
        is_described_ = false;
        aspect_ = named("subject");
        subjects_.push_back(subject);
        // As in "the length of s" and "distinct integers a[i]", a phrase may come before its subject.
        for (Formula& condition : std::exchange(waiting_, {})) apply(std::move(condition));
    }

    Formulas aspects() const {
        Formulas all;
        all.reserve(subjects_.size());
        for (const Formula& subject : subjects_) all.push_back(with_name_replaced(aspect_, "subject", subject));
        return all;
    }

    void apply(Formula condition) {
        if (condition.is("equal") && subjects_.size() > 1) {
            const Formulas all = aspects();
            for (const Formula& other : std::span(all).subspan(1))
                claims_.conditions.push_back(operation("=", {all[0], other}));
            is_described_ = true;
        } else if (condition.is("about")) {
            subjects_ = condition.parts;
            aspect_ = named("subject");
            is_described_ = false;
        } else if (!mentions(condition, "it") && !mentions(condition, "subject") && !mentions(condition, "they")) {
            claims_.conditions.push_back(std::move(condition));
        } else if (subjects_.empty()) {
            waiting_.push_back(std::move(condition));
        } else if (condition.is("aspect")) {
            aspect_ = condition.parts[0];
        } else if (mentions(condition, "they")) {
            claims_.conditions.push_back(operation(condition.text, aspects()));
            is_described_ = true;
        } else {
            for (const Formula& subject : subjects_)
                claims_.conditions.push_back(
                    with_name_replaced(with_name_replaced(condition, "it", aspect_), "subject", subject));
            is_described_ = true;
        }
    }

    const MarkedSentence& sentence_;
    Formulas& subjects_;
    Formula aspect_ = named("subject"); ///< What `it` stands for: the subject itself, or its length.
    bool is_described_ = true;          ///< Then the next subject starts a new clause.
    bool is_understood_ = true;
    const char* after_subject_ = sentence_.text.data();
    Formulas waiting_;
    Claims claims_;
    Names no_names_;
};

} // namespace

std::string in_plain_notation(std::string text, const Notation& notation) {
    text = Phrases::named("signs").rewritten(std::move(text));
    text =
        Phrases::named(notation.has_parameters ? "signs of functions" : "signs of programs").rewritten(std::move(text));
    if (notation.is_flattened) text = Phrases::named("flattened powers").rewritten(std::move(text));
    return Phrases::named("scripts and numbers").rewritten(std::move(text));
}

std::vector<std::string> sentences_in(const std::string& line) {
    const std::string cut = Phrases::named("ends of sentences").rewritten(line);
    std::vector<std::string> sentences;
    for (const std::string_view sentence : split_lines(cut))
        if (!trimmed(sentence).empty()) sentences.emplace_back(trimmed(sentence));
    return sentences;
}

MarkedSentence::MarkedSentence(const std::string& sentence, const Notation& notation, const Names& known) {
    const std::string plain =
        Phrases::named("words").rewritten(in_plain_notation(filled(sentence, notation.nouns), notation));
    std::string_view rest = plain;
    for (char previous = ' '; !rest.empty();) {
        const bool may_start = rest[0] != ' ' && plain.size() - rest.size() < longest_sentence &&
                               !(is_letter(previous) && (is_name_letter(rest[0]) || contains("'-", rest[0]))) &&
                               !is_digit(previous);
        Grammar grammar(rest.substr(0, may_start ? longest_sentence : 0), known);
        const std::size_t given = grammar.rest.size();
        auto formula = grammar.take_comparisons();
        char sort = formula && is_quantifier(*formula, known) ? 'q' : 'r';
        const bool is_relation = formula.has_value();
        if (!is_relation) formula = grammar.take_value();
        if (formula && !is_relation) {
            sort = sort_of(*formula);
            // In a list, a new name may be that of a column.
            if (formula->kind != Kind::list && has_unknown_name(*formula, known)) formula.reset();
        }
        previous = formula ? ' ' : rest[0];
        text += formula ? fmt::format("⟨{}{}⟩", sort, formulas.size()) : std::string(1, rest[0]);
        rest.remove_prefix(formula ? given - grammar.rest.size() : 1);
        if (formula) formulas.push_back(std::move(*formula));
    }
    text = Phrases::named("word order").rewritten(std::move(text));
}

Formulas MarkedSentence::meaning_of(const Match& match) const {
    Replacements groups;
    for (std::size_t group = 1; group < match.groups.size(); ++group)
        groups.emplace_back(fmt::format("${}", group), marks_in(match.groups[group]));
    const std::string meaning = filled(filled(match.meaning, groups), {{";", "\n"}});
    const Names no_names;
    Formulas conditions;
    for (const std::string_view line : split_lines(meaning)) {
        Grammar grammar(line, no_names, formulas);
        auto condition = grammar.take_comparisons();
        if (!condition) condition = grammar.take_value();
        // A formula that is nested too deeply stays a condition, which then cannot be met.
        add_conditions(condition && trimmed(grammar.rest).empty() ? *condition : named("unknown"), conditions);
    }
    return conditions;
}

Claims claims_of(const MarkedSentence& sentence, Formulas& subjects) {
    return Reader(sentence, subjects).read();
}

} // namespace puri::statement
