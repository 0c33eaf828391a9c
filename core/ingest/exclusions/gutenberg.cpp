#include "core/base/tr.h"
#include "core/ingest/exclusions/rules.h"

namespace ductus {

std::vector<Exclusion> gutenberg_matter(const QString& text) {
    // The credit to those who typed the book follows the opening mark. Files of the 1990s open with "small print".
    static const QRegularExpression mark = wording_pattern(
        R"((*ANYCRLF)(?m)^\h*+(?:((?:\*{3}\h*START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|\V*))"
        R"(|\*END\W{1,2}THE SMALL PRINT\V*))"
        R"((?: (?:Produced|(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced)|Transcribed) (?:by|from)\V*+(?:\R\h*+\S\V*+){0,5})?))"
        R"(|\*{3}\h*END OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG)"
        R"(|End of (?:th(?:e|is) )?Project Gutenberg(?:['’]s| E-?(?:book|text))))");
    std::vector<Exclusion> found;
    if (!text.contains(u"Gutenberg") && !text.contains(u"GUTENBERG"))
        return found;
    const QString reason = Tr::tr("Added by Project Gutenberg");
    // Where the matter began that is still open, or -1 inside a book. One file may hold several books.
    int open = 0;
    bool has_marks = false;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        const int start = int(match.capturedStart());
        if (match.capturedLength(1) > 0) {
            found.push_back({{open < 0 ? start : open, int(match.capturedEnd())}, reason});
            open = -1;
        } else if (open < 0 || !has_marks) {
            open = start;
        }
        has_marks = true;
    }
    if (has_marks && open >= 0)
        found.push_back({{open, int(text.size())}, reason});
    return found;
}

} // namespace ductus
