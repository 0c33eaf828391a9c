#include "core/evaluation/ladder.h"

#include "core/text/tokens.h"

namespace ductus {

int rung_of(int words, int rungs) {
    return std::clamp(int(std::ranges::upper_bound(rung_words, words) - rung_words.begin()), 1, rungs) - 1;
}

std::vector<QString> cut_passages(const QString& text, int words, int count) {
    constexpr qsizetype most_units_per_word = 40;
    const QStringView head = QStringView(text).left(most_units_per_word * words * count);
    std::vector<QString> passages;
    int start = 0;
    int seen = 0;
    for (const Token& token : tokenise(head)) {
        if (token.counts_as_word() && seen++ == words) {
            passages.push_back(text.sliced(start, token.span.start - start).trimmed());
            if (int(passages.size()) == count)
                return passages;
            start = token.span.start;
            seen = 1;
        }
    }
    if (seen == words)
        passages.push_back(head.sliced(start).toString());
    return passages;
}

} // namespace ductus
