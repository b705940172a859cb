#include "notes/note.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <gmock/gmock.h>

#include <map>

namespace puri {
namespace {

/// The words that a page of the manual quotes, by code.
std::map<std::string, std::string> quotes_in(const char* page) {
    const std::string text = read_text(fs::path(PURI_ROOT) / page);
    std::map<std::string, std::string> quotes;
    std::string code;
    for (const std::string_view line : split_lines(text)) {
        if (line.starts_with("### `")) code = between(line, "`", "`");
        if (line.starts_with("> ")) quotes.emplace(code, line.substr(2));
    }
    return quotes;
}

TEST(Table, BothLanguagesUseTheSameArguments) {
    for (const notes::Row& row : notes::table)
        EXPECT_EQ(notes::arguments_in(row.words.en), notes::arguments_in(row.words.ko)) << row.code;
}

TEST(Table, TheManualQuotesEachRowInBothLanguages) {
    for (const Lang lang : {Lang::en, Lang::ko}) {
        auto quotes = quotes_in(lang == Lang::en ? "docs/notes.md" : "docs/ko/notes.md");
        EXPECT_EQ(quotes.size(), notes::table.size());
        for (const notes::Row& row : notes::table) {
            Note note("interrupted");
            note.row = &row;
            note.arguments.assign(notes::arguments_in(row.words.en), verbatim("…"));
            const std::string& quote = quotes[std::string(row.code)];
            EXPECT_NE(quote, "") << row.code;
            EXPECT_THAT(note.text().in(lang), testing::StartsWith(quote));
        }
    }
}

TEST(Notes, ASymptomGivesWayToItsCauseAndRepeatsGo) {
    const Notes kept =
        one_for_each_cause({Note("bad-address"), Note("index-out-of-range").at(3), Note("index-out-of-range"),
                            Note("not-portable", "itoa", "sprintf"), Note("not-portable", "gets_s", "fgets")});
    ASSERT_EQ(kept.size(), 3);
    EXPECT_THAT(kept[0].text("a.c").en, testing::StartsWith("a.c:3: An index"));
}

TEST(Notes, OnlySomeWeakenAPass) {
    EXPECT_EQ(weaknesses_in({Note("shrinking-cut")}).en, "");
    EXPECT_EQ(weaknesses_in({Note("short-hunt"), Note("nothing-compared")}).en,
              "no output was compared; few inputs ran");
}

} // namespace
} // namespace puri
