#include "core/explore/prose.h"

namespace ductus {

std::vector<Stretch> stretches_of(const Document& document, Layout layout) {
    std::vector<Stretch> stretches;
    const auto add = [&](Span source) {
        QString text = normalise(QStringView(document.text).sliced(source.start, source.length()), {}, layout);
        std::vector<Token> tokens = tokenise(text);
        if (!text.isEmpty())
            stretches.push_back({source, std::move(text), std::move(tokens)});
    };
    const int size = int(document.text.size());
    int from = 0;
    for (const Exclusion& exclusion : document.exclusions) {
        const int start = std::clamp(exclusion.span.start, from, size);
        const int end = std::clamp(exclusion.span.end, start, size);
        if (end == start)
            continue;
        add({from, start});
        from = end;
    }
    add({from, size});
    return stretches;
}

int words_in(std::span<const Stretch> stretches) {
    int words = 0;
    for (const Stretch& stretch : stretches)
        words += int(std::ranges::count_if(stretch.tokens, &Token::counts_as_word));
    return words;
}

} // namespace ductus
