#include "steps/log.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <stdexcept>
#include <utility>

namespace puri::steps {
namespace {

constexpr std::size_t most_reads = 48;

/// One row of the log, to be taken apart from the left.
struct Row {
    std::string_view rest;

    std::string_view word() {
        const std::string_view taken = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
        return taken;
    }

    /// Nothing for -1.
    std::optional<std::size_t> number_or_none() {
        const std::string_view digits = word();
        std::size_t value = 0;
        const bool is_read = std::from_chars(digits.begin(), digits.end(), value).ec == std::errc{};
        return is_read ? std::optional(value) : std::nullopt;
    }

    std::size_t number() {
        if (const auto value = number_or_none()) return *value;
        throw std::invalid_argument("number");
    }
};

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
}

struct Access {
    std::size_t variable = 0;
    bool reads = false;
    bool writes = false;
    Path path;
};

/// A call that is under way, and the statement that it is at.
struct Frame {
    std::size_t call = 0;
    std::optional<std::size_t> caller; ///< The step.
    std::optional<std::size_t> entry;
    std::optional<std::size_t> step;
    std::size_t site = 0;
    std::map<std::size_t, std::size_t> step_at; ///< The latest, by site.
    std::map<std::size_t, Path> paths;          ///< By access, while a key is missing.
    std::vector<Use> reads;
    std::vector<Use> writes;
    std::vector<std::size_t> results;
    std::vector<std::size_t> changed; ///< Its variables that the functions which it calls have changed.
};

/// What is known of a variable while the log is read.
struct Current {
    bool is_global = false;
    std::string text;
    std::vector<Life> lives;
    bool is_in_scope = false;
};

class LogReader {
public:
    explicit LogReader(std::string_view printed) : printed_(printed) {}

    /// Throws a std::logic_error if the row makes no sense.
    void read(Row row) {
        const std::string_view verb = row.word();
        if (verb == "at")
            reach(row.number());
        else if (verb == "key")
            add_key(row);
        else if (verb == "new" || verb == "set" || verb == "back")
            add_version(verb, row);
        else if (verb == "drop")
            drop(row.number());
        else if (verb == "call")
            enter();
        else if (verb == "result")
            current_step().result = has_value(row.rest) ? row.rest : "";
        else if (verb == "return" || verb == "unwind")
            leave(verb == "unwind");
        else if (verb == "wrote")
            print_up_to(row.number());
        else if (verb == "thread")
            thread_ = row.number();
        else if (verb == "cut")
            run_.is_cut = true;
        else
            add_to_plan(verb, row);
    }

    Recording finish(bool has_crashed) {
        if (frame().step && has_crashed && !is_unwinding_) current_step();
        if (frame().step) end_statement();
        return std::move(run_);
    }

    void cut() { run_.is_cut = true; }

private:
    void add_to_plan(std::string_view verb, Row row) {
        if (verb == "variable") {
            row.word();
            variables_.push_back({.is_global = !row.number_or_none()});
            run_.variables.push_back({std::string(row.rest)});
        } else if (verb == "site") {
            Site site{row.number(), row.number_or_none()};
            if (site.parent >= run_.sites.size()) throw std::out_of_range("parent");
            const std::string_view kind = row.word();
            constexpr std::array<std::string_view, 4> kinds{"plain", "loop", "entry", "global"};
            site.kind = static_cast<Site::Kind>((std::ranges::find(kinds, kind) - kinds.begin()) % kinds.size());
            site.function = row.rest;
            run_.sites.push_back(std::move(site));
            accesses_at_.emplace_back();
        } else if (verb == "access") {
            accesses_at_.at(row.number()).push_back(accesses_.size());
            Access& access = accesses_.emplace_back(Access{row.number()});
            const std::string_view mode = row.word();
            access.reads = mode != "write";
            access.writes = mode == "write";
            while (!row.rest.empty()) {
                const std::string part(row.word());
                access.path.push_back(part == "#" || part == "0" || part == "1" ? part : '"' + part + '"');
            }
        } else {
            throw std::invalid_argument("verb");
        }
    }

    std::vector<Frame>& stack() { return stacks_.try_emplace(thread_, 1).first->second; }
    Frame& frame() { return stack().back(); }
    bool is_at_last_step() { return frame().step && *frame().step + 1 == run_.steps.size(); }

    void add_step(bool goes_on) {
        Frame& own = frame();
        const Site& site = run_.sites.at(own.site);
        const auto parent = site.parent ? own.step_at.find(*site.parent) : own.step_at.end();
        const bool is_in_function = !site.function.empty();
        run_.steps.push_back({.site = own.site,
                              .call = is_in_function ? own.call : 0,
                              .depth = is_in_function ? stack().size() - 1 : 0,
                              .goes_on = goes_on,
                              .cause = parent != own.step_at.end() ? parent->second
                                       : own.entry                 ? own.entry
                                                                   : own.caller,
                              .results = std::exchange(own.results, {}),
                              .reads = goes_on ? own.reads : std::vector<Use>()});
        own.step = own.step_at[own.site] = run_.steps.size() - 1;
        if (site.kind == Site::Kind::entry) own.entry = own.step;
    }

    /// The step to which an event belongs. After a call, that is a new one of the same line.
    Step& current_step() {
        if (frame().step && !is_at_last_step()) add_step(true);
        return run_.steps.at(run_.steps.size() - 1);
    }

    void end_statement() {
        Frame& own = frame();
        if (own.writes.empty() && own.results.empty() && own.changed.empty()) return;
        Step& step = current_step();
        for (const Use& use : std::exchange(own.writes, {})) add_once(step.writes, use);
        for (const std::size_t variable : std::exchange(own.changed, {})) add_once(step.changed, variable);
    }

    /// Each global is made known by a call of its own.
    bool follows_a_global_on_its_line(std::size_t number) const {
        if (run_.steps.empty()) return false;
        const Site& site = run_.sites.at(number);
        const Site& last = run_.site_of(run_.steps.size() - 1);
        return site.kind == Site::Kind::global && last.kind == site.kind && last.line == site.line;
    }

    void reach(std::size_t site) {
        if (site >= run_.sites.size()) throw std::out_of_range("site");
        Frame& own = frame();
        end_statement();
        if (follows_a_global_on_its_line(site)) own.site = run_.steps.back().site, own.step = run_.steps.size() - 1;
        const bool is_same_line =
            is_at_last_step() && site > own.site && run_.sites.at(site).line == run_.sites[own.site].line;
        own.site = site;
        own.reads.clear();
        own.paths.clear();
        is_unwinding_ = false;
        if (is_same_line)
            own.step_at[site] = *own.step;
        else
            add_step(false);
        for (const std::size_t number : accesses_at_[site])
            if (std::ranges::count(accesses_[number].path, "#") == 0)
                add_use(accesses_[number], accesses_[number].path);
    }

    void add_key(Row row) {
        const std::size_t number = row.number();
        const Access& access = accesses_.at(number);
        Path& path = frame().paths.try_emplace(number, access.path).first->second;
        const std::size_t place = row.number();
        path.at(place) = row.rest;
        if (std::ranges::count(path, "#") > 0) return;
        add_use(access, path);
        frame().paths.erase(number);
    }

    void add_use(const Access& access, const Path& path) {
        const Current& variable = variables_.at(access.variable);
        if (!variable.is_in_scope || !has_value(variable.text) || !frame().step) return;
        const Use use{access.variable, variable.lives.back().owner, resolved(variable.text, path)};
        if (access.writes) return frame().writes.push_back(use);
        Step& step = current_step();
        const bool is_own = std::ranges::any_of(step.writes, [&](const Use& write) { return write.overlaps(use); });
        if (is_own || step.reads.size() == most_reads || std::ranges::count(step.reads, use) > 0) return;
        step.reads.push_back(use);
        frame().reads.push_back(use);
    }

    void push_version(std::size_t number, Moment moment, std::string text) {
        Current& variable = variables_[number];
        std::vector<Version>& versions = run_.variables[number].versions;
        versions.push_back({versions.empty() ? moment : std::max(moment, versions.back().moment),
                            variable.is_in_scope ? std::optional(variable.lives.back()) : std::nullopt,
                            patches_between(variable.text, text)});
        variable.text = std::move(text);
    }

    void add_version(std::string_view verb, Row row) {
        const std::size_t number = row.number();
        Current& variable = variables_.at(number);
        const std::size_t front = row.number();
        const std::size_t back = row.number();
        std::string text =
            variable.text.substr(0, front).append(row.rest).append(variable.text, variable.text.size() - back);
        // A list that a function hands down to itself is not new.
        const bool is_handed_down = verb == "new" && variable.is_in_scope && text == variable.text &&
                                    text.starts_with('[') && run_.sites.at(frame().site).kind == Site::Kind::entry;
        const std::size_t call = variable.is_global ? 0 : frame().call;
        if (verb == "new") variable.lives.push_back({call, is_handed_down ? variable.lives.back().owner : call});
        if (verb == "new" && !variable.is_global)
            run_.variables[number].function = run_.sites.at(frame().site).function;
        if (variable.lives.empty()) throw std::out_of_range("life");
        variable.is_in_scope = true;
        if (verb == "back") return push_version(number, start_of(run_.steps.size()), std::move(text));
        if (has_value(text) && !is_handed_down) add_change(number, verb == "new" ? "?" : variable.text, text);
        push_version(number, end_of(std::max<std::size_t>(run_.steps.size(), 1) - 1), std::move(text));
    }

    void add_change(std::size_t number, std::string_view before, std::string_view after) {
        Step& step = current_step();
        const Life life = variables_[number].lives.back();
        for (Path& path : differences(before, after)) step.writes.push_back({number, life.owner, std::move(path)});
        const auto names_it = [&](std::size_t access) { return accesses_[access].variable == number; };
        const bool is_in_sight =
            life.call == 0 || life.call == frame().call || std::ranges::any_of(accesses_at_[frame().site], names_it);
        if (is_in_sight) return add_once(step.changed, number);
        const auto holder = std::ranges::lower_bound(stack(), life.call, {}, &Frame::call);
        if (holder != stack().end() && holder->call == life.call) add_once(holder->changed, number);
    }

    void drop(std::size_t number) {
        Current& variable = variables_.at(number);
        if (variable.lives.empty()) return;
        if (variable.lives.back().call == frame().call) end_statement();
        variable.lives.pop_back();
        variable.is_in_scope = false;
        push_version(number, start_of(run_.steps.size()), variable.text);
    }

    void enter() {
        const auto caller = frame().step;
        stack().push_back({.call = ++calls_, .caller = caller});
    }

    void leave(bool is_unwinding) {
        if (stack().size() == 1) throw std::out_of_range("call");
        if (is_unwinding && !is_unwinding_) current_step();
        if (!is_unwinding) end_statement();
        is_unwinding_ = is_unwinding;
        const auto last = frame().step;
        stack().pop_back();
        if (last && frame().step && !run_.steps[*last].result.empty()) frame().results.push_back(*last);
    }

    void print_up_to(std::size_t bytes) {
        const std::size_t end = std::clamp(bytes, written_, printed_.size());
        if (end > written_) current_step().printed += printed_.substr(written_, end - written_);
        written_ = end;
    }

    Recording run_;
    std::vector<Current> variables_;
    std::vector<Access> accesses_;
    std::vector<std::vector<std::size_t>> accesses_at_; ///< By site.
    std::map<std::size_t, std::vector<Frame>> stacks_;  ///< By thread.
    std::size_t thread_ = 0;
    std::size_t calls_ = 0;
    bool is_unwinding_ = false;
    std::string_view printed_;
    std::size_t written_ = 0;
};

} // namespace

Recording read_log(std::string_view log, std::string_view printed, bool has_crashed) {
    LogReader reader(printed);
    try {
        for (std::size_t end = 0; (end = log.find('\n')) != std::string_view::npos; log.remove_prefix(end + 1))
            reader.read({log.substr(0, end)});
    } catch (const std::logic_error&) {
        reader.cut();
    }
    return reader.finish(has_crashed);
}

} // namespace puri::steps
