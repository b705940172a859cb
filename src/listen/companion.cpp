#include "listen/companion.hpp"

#include "judge/test_data.hpp"
#include "problem/layouts.hpp"
#include "problem/listing.hpp"
#include "problem/new_folder.hpp"
#include "text/unicode.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>

namespace puri::listen {
namespace {

using Json = nlohmann::json;

constexpr int most_depth = 8;
constexpr int most_json_events = 10'000;
constexpr std::size_t most_name_bytes = 80;
constexpr std::size_t most_title_bytes = 2000;

Error malformed(const Message& why) {
    return Error(
        say("not a problem from Competitive Companion: {}", "Competitive Companion이 보낸 문제가 아닙니다: {}", why));
}

Json parse(const std::string& text) {
    int events = 0;
    return Json::parse(text, [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > most_depth || ++events > most_json_events)
            throw malformed(say("it holds too many values, or nests them too deep",
                                "값이 너무 많거나 너무 깊게 중첩되어 있습니다"));
        return true;
    });
}

/// Some judges state no limit, which arrives as null or 0.
double limit_in(const Json& problem, const char* key, double usual) {
    const Json limit = problem.value(key, Json());
    return limit.is_number() && limit > 0 ? limit.get<double>() : usual;
}

std::optional<run::FileNames> files_in(const Json& problem) {
    const auto name_of = [&](const char* key) {
        const Json side = problem.value(key, Json::object());
        return side.value("type", "") == "file" ? side.at("fileName").get<std::string>()
                                                : std::string(run::FileNames::standard);
    };
    run::FileNames names{name_of("input"), name_of("output")};
    if (names.input == run::FileNames::standard && names.output == run::FileNames::standard) return std::nullopt;
    if (const auto fault = names.fault()) throw malformed(*fault);
    return names;
}

problem::NewProblem outline_of(const std::string& json) try {
    const Json problem = parse(json);
    problem::NewProblem outline{problem.at("name"), problem.value("url", "")};
    if (outline.title.size() + outline.url.size() > most_title_bytes)
        throw malformed(say("its name or url is too long", "이름이나 url이 너무 깁니다"));
    if (problem.value("interactive", false))
        throw Error(
            say("{} is interactive, and its page has no interactor: write one for --interactor",
                "{}: 인터랙티브 문제인데 페이지에는 인터랙터가 없습니다. 직접 작성해서 --interactor로 지정하세요",
                visible(outline.title)));
    outline.files = files_in(problem);
    outline.seconds =
        std::clamp(limit_in(problem, "timeLimit", 1000) / 1000, problem::least_seconds, problem::most_seconds);
    outline.megabytes = static_cast<std::int64_t>(
        std::clamp<double>(limit_in(problem, "memoryLimit", 256), 1, problem::most_megabytes));
    for (const Json& test : problem.at("tests").get_ref<const Json::array_t&>())
        outline.samples.push_back(
            {judge::with_judge_line_ends(test.at("input")), judge::with_judge_line_ends(test.at("output"))});
    return outline;
} catch (const Json::exception& failure) {
    throw malformed(verbatim(visible_head(failure.what(), 200)));
}

/// The letters and digits of `title`, in any script, with a hyphen for each run of anything else.
std::string folder_name(std::string_view title) {
    std::string name;
    while (!title.empty() && name.size() < most_name_bytes) {
        std::size_t length = 1;
        while (length < title.size() && (title[length] & 0xC0) == 0x80) ++length;
        const std::string_view character = title.substr(0, length);
        if (length == 1 ? std::isalnum(static_cast<unsigned char>(title[0])) != 0 : visible(character) == character)
            name += character;
        else if (!name.empty() && !name.ends_with('-'))
            name += '-';
        title.remove_prefix(length);
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() ? "problem" : name;
}

Message fill(const fs::path& folder, const problem::NewProblem& outline, Lang lang) {
    const auto model = problem::users_template();
    make_folders(folder);
    write_new_file(folder / "problem.yaml", problem::settings_for(outline));
    problem::save_samples(folder, outline.samples);
    std::vector<std::string> inputs;
    std::ranges::transform(outline.samples, std::back_inserter(inputs), &problem::Sample::input);
    Message spec = say("a drafted input.spec", "input.spec 초안");
    try {
        if (inputs.empty()) throw Error(say("there is no sample to draft it from", "예제가 없습니다"));
        write_new_file(folder / "input.spec", problem::spec_for(inputs, lang));
    } catch (const Error& error) {
        spec = say("no input.spec ({})", "input.spec 없음({})", error.cause);
    }
    if (model && problem::start_source(folder, *model)) spec += verbatim(", " + visible(model->name.native()));
    return say("made {0}: {1} sample{2}, {3} s, {4} MB, {5}", "{0} 생성: 예제 {1}개, {3}초, {4} MB, {5}",
               visible(folder.native()), inputs.size(), inputs.size() == 1 ? "" : "s", outline.seconds,
               outline.megabytes, spec);
}

} // namespace

Received receive_problem(const std::string& json, const fs::path& parent, Lang lang) {
    const problem::NewProblem outline = outline_of(json);
    const std::string name = folder_name(outline.title);
    for (int number = 1;; ++number) {
        const fs::path folder = (parent / (number == 1 ? name : fmt::format("{}-{}", name, number))).lexically_normal();
        if (!fs::exists(fs::symlink_status(folder))) return {folder, fill(folder, outline, lang)};
        const fs::path settings = folder / "problem.yaml";
        if (!outline.url.empty() && problem::has_file(settings) &&
            read_bytes(settings) == problem::settings_for(outline))
            return {folder, say("{} holds this problem already, and was left as it is",
                                "{} 폴더에 이미 있는 문제라 그대로 두었습니다", visible(folder.native()))};
    }
}

} // namespace puri::listen
