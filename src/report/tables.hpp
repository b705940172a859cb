#pragma once

#include "report/check.hpp"

namespace puri::report {

/// The report of `test`: a row for each saved test, and then the first difference of each failure.
std::string tests_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style);

/// A table with a row for each of several sources, which can be printed as each is judged.
class SourceTable {
public:
    SourceTable(std::span<const fs::path> sources, const Style& style);

    std::string heading() const;
    std::string row(const check::Outcome& outcome, const Epilogue& epilogue) const;
    std::string row_without_verdict(const fs::path& source) const;

private:
    Style style_;
    std::size_t name_width_;
};

} // namespace puri::report
