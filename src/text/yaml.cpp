#include "text/yaml.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace puri {
namespace {

constexpr std::size_t shown_width = 40;

template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
    Number value{};
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
    if (failure == std::errc{} && end == text.end() && least <= value && value <= most) return value;
    return std::nullopt;
}

Message too_deep() {
    return say("values are nested more than {} deep", "값이 {}단계보다 깊게 중첩되어 있습니다", Yaml::most_depth);
}

} // namespace

struct Yaml::File {
    std::string origin;
    std::string text;

    Place place(std::size_t offset) const { return place_at(origin, text, offset); }
};

/// Copies yaml-cpp's graph, in which an alias shares a node and may even loop, into a tree of bounded size.
class Yaml::Builder {
public:
    explicit Builder(std::shared_ptr<const File> file) : file_(std::move(file)) {}

    Yaml build(const YAML::Node& node, const std::string& key, std::size_t key_offset, std::size_t depth) {
        Yaml value;
        value.file_ = file_;
        value.key_ = key;
        value.key_offset_ = key_offset;
        value.offset_ = node.IsNull() ? key_offset : node.Mark().pos;
        if (node.IsScalar()) value.text_ = node.Scalar();
        count(value, depth);
        if (node.IsScalar()) value.kind_ = Kind::text;
        if (node.IsMap()) add_entries(value, node, depth);
        if (node.IsSequence()) {
            value.kind_ = Kind::list;
            for (const auto& item : node) value.children_.push_back(build(item, key, key_offset, depth + 1));
        }
        return value;
    }

private:
    void add_entries(Yaml& map, const YAML::Node& node, std::size_t depth) {
        map.kind_ = Kind::map;
        std::set<std::string> keys;
        for (const auto& entry : node) {
            const std::string& key = entry.first.Scalar();
            const Yaml& value = map.children_.emplace_back(build(entry.second, key, entry.first.Mark().pos, depth + 1));
            if (!keys.insert(key).second)
                throw value.key_error(
                    say("the key \"{}\" appears twice", "\"{}\" 키가 두 번 나옵니다", visible_head(key, shown_width)));
        }
    }

    void count(const Yaml& value, std::size_t depth) {
        if (depth > most_depth) throw value.error(too_deep());
        bytes_ += value.key_.size() + value.text_.size();
        if (++values_ > most_values || bytes_ > 16 * most_bytes)
            throw value.error(say("too many values, with aliases written out (the limit is {})",
                                  "별칭을 펼치면 값이 너무 많습니다(최대 {}개)", most_values));
    }

    std::shared_ptr<const File> file_;
    std::size_t values_ = 0;
    std::size_t bytes_ = 0;
};

Yaml Yaml::read(const fs::path& file) {
    return parse(file, read_text(file, most_bytes));
}

Yaml Yaml::parse(std::string origin, std::string text) {
    const auto file = std::make_shared<const File>(File{std::move(origin), std::move(text)});
    try {
        return Builder(file).build(YAML::Load(file->text), "", 0, 0);
    } catch (const YAML::DeepRecursion& failure) {
        throw Error(file->place(failure.mark.pos), too_deep());
    } catch (const YAML::Exception& failure) {
        throw Error(file->place(failure.mark.pos),
                    say("not valid YAML: {}", "YAML 문법 오류: {}", visible(failure.msg)));
    }
}

const Yaml& Yaml::operator[](std::string_view key) const {
    static const Yaml missing;
    const auto found = std::ranges::find(entries(), key, &Yaml::key_);
    return found == children_.end() ? missing : *found;
}

const std::vector<Yaml>& Yaml::entries() const {
    if (*this && !is_map())
        throw expected(
            say("lines of \"key: value\", with a space after the colon", "\"키: 값\" 꼴의 줄(콜론 뒤에 공백)"));
    return children_;
}

const std::vector<Yaml>& Yaml::items() const {
    if (*this && !is_list()) throw expected(say("a list, such as [a, b]", "[a, b] 꼴의 목록"));
    return children_;
}

void Yaml::allow_keys(const std::vector<std::string>& known) const {
    for (const Yaml& entry : entries()) {
        if (std::ranges::find(known, entry.key_) != known.end()) continue;
        const auto nearest = nearest_name(entry.key_, known);
        throw entry.key_error(
            say("unknown key \"{}\"", "알 수 없는 키: \"{}\"", visible_head(entry.key_, shown_width)),
            nearest ? say("did you mean \"{}\"?", "혹시 \"{}\" 아닌가요?", *nearest)
                    : say("the keys are {}", "쓸 수 있는 키: {}", fmt::to_string(fmt::join(known, ", "))));
    }
}

const std::string& Yaml::text() const {
    if (kind_ != Kind::text) throw expected(say("text", "문자열"));
    return text_;
}

bool Yaml::boolean() const {
    const std::string word = lower_case(text_);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    throw expected(say("true or false", "true 또는 false"));
}

double Yaml::number(double least, double most) const {
    if (const auto value = number_in(text_, least, most)) return *value;
    throw expected(say("a number from {} to {}", "{} 이상 {} 이하의 수", least, most));
}

std::int64_t Yaml::integer(std::int64_t least, std::int64_t most) const {
    if (const auto value = number_in(text_, least, most)) return *value;
    throw expected(say("a whole number from {} to {}", "{} 이상 {} 이하의 정수", least, most));
}

std::vector<std::string> Yaml::words() const {
    std::vector<std::string> words;
    if (kind_ == Kind::text)
        for (const std::string_view word : split_words(text_)) words.emplace_back(word);
    else
        for (const Yaml& item : items()) words.push_back(item.text());
    return words;
}

Error Yaml::error(Message cause, Message advice) const {
    if (!file_) return Error(std::move(cause), std::move(advice));
    return Error(file_->place(offset_), std::move(cause), std::move(advice));
}

Error Yaml::key_error(Message cause, Message advice) const {
    Error at_key = error(std::move(cause), std::move(advice));
    if (file_) at_key.place = file_->place(key_offset_);
    return at_key;
}

Error Yaml::expected(const Message& what) const {
    const Message found = kind_ == Kind::text ? verbatim('"' + visible_head(text_, shown_width) + '"')
                          : is_list()         ? say("a list", "목록")
                          : is_map()          ? say("a map", "맵")
                                              : say("empty", "빈 값");
    const Message name = key_.empty() ? say("the file", "파일 내용") : verbatim(visible_head(key_, shown_width));
    return error(say("{0} is {1}, expected {2}", "{0}: {1} 대신 {2} 형식이어야 합니다", name, found, what));
}

std::string yaml_quoted(const std::string& text) {
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << text;
    return emitter.c_str();
}

} // namespace puri
