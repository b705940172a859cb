#pragma once

#include "judge/explanation.hpp"
#include "judge/verdict.hpp"
#include "process/limits.hpp"
#include "spec/random.hpp"
#include "spec/size.hpp"
#include "text/asset.hpp"
#include "text/message.hpp"
#include "text/scanner.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::judge {

/// A mistake that people make, as a small wrong solution.
struct Mistake {
    /// What such a program prints for a valid input; nothing where it breaks down.
    using Output = std::optional<std::string> (*)(std::string_view input);

    Message habit; ///< It follows "a program that" in English, and comes before "코드" in Korean.
    Output output;
    /// The verdicts that it may get where it breaks down. An index out of range, say, may crash or print anything.
    std::vector<Verdict> breakdown;

    Mistake(Message what, Output wrong_output, std::vector<Verdict> verdicts = {Verdict::runtime_error})
        : habit(std::move(what)), output(wrong_output), breakdown(std::move(verdicts)) {}
};

/// Takes an answer, piece by piece.
using Printer = std::function<void(std::string_view)>;

/// A problem that puri can solve and explain by itself. Every function here may run on several threads at once.
struct BuiltIn {
    std::string name;
    std::string alias;
    Message title;
    Message source; ///< The judges that it comes from.
    run::Limits limits;
    int samples = 0;

    /// Prints nothing until all the input has proved well formed, and throws an Error if it is not.
    /// Returns the first of the judge's limits that the input exceeds.
    std::optional<Message> (*solve)(Scanner& input, const Printer& print) = nullptr;
    /// Accepts what `solve` accepts.
    Explanation (*explain_text)(std::string_view input, const std::string& origin) = nullptr;
    /// One input of the kind that random values seldom give: valid for the judge, and in its exact layout.
    std::string (*aim)(spec::Random& random, spec::Size size) = nullptr;
    std::vector<Mistake> mistakes;

    std::string answer(std::string_view input) const {
        Scanner scanner("input", input);
        std::string output;
        solve(scanner, [&](std::string_view piece) { output += piece; });
        return output;
    }

    Explanation explain(std::string_view input, const std::string& origin = "input") const {
        return explain_text(input, origin);
    }

    /// A file in the problem's assets/ folder.
    std::string file(const std::string& file_name) const {
        return std::string(asset("classics/" + name + "/" + file_name));
    }

    /// These two are Markdown: paragraphs of one line each, lists and `code`.
    Message statement() const { return {file("statement.en.md"), file("statement.ko.md")}; }
    Message method() const { return {file("method.en.md"), file("method.ko.md")}; }

    /// A C++ solution by that method, ready to submit.
    std::string code() const { return file("solution.cpp"); }
};

} // namespace puri::judge
