#include "core/explore/prose.h"

#include "core/text/emoticons.h"

namespace ductus {
namespace {

/// What became of a span of the source.
Span normalised_span(const MappedText& mapped, Span source, bool keeps_spaces) {
    const auto first = mapped.origins.begin();
    const Span span{int(std::ranges::upper_bound(mapped.origins, source.start, {}, &Span::end) - first),
                    int(std::ranges::lower_bound(mapped.origins, source.end, {}, &Span::start) - first)};
    return keeps_spaces ? span : without_outer_spaces(mapped.text, span);
}

void place_codes(const Document& document, Layout layout, std::span<Stretch> stretches) {
    std::vector<std::optional<MappedText>> maps(stretches.size());
    const auto end_of = [](const Stretch& stretch) { return stretch.source.end; };
    for (const Code& code : document.codes) {
        for (auto stretch = std::ranges::upper_bound(stretches, code.span.start, {}, end_of);
             stretch != stretches.end() && stretch->source.start < code.span.end; ++stretch) {
            const Span source = stretch->source;
            if (code.is_strike() && (code.span.start < source.start || code.span.end > source.end))
                break;
            std::optional<MappedText>& mapped = maps[stretch - stretches.begin()];
            if (!mapped)
                mapped = normalise_mapped(QStringView(document.text).sliced(source.start, source.length()), {}, layout);
            const Span span = normalised_span(*mapped, {code.span.start - source.start, code.span.end - source.start},
                                              code.is_strike());
            if (span.length() > 0) {
                stretch->codes.emplace_back(code).span = span;
                break;
            }
        }
    }
    for (Stretch& stretch : stretches)
        std::ranges::stable_sort(stretch.codes, {}, [](const Code& code) { return code.span.start; });
}

} // namespace

Stretch stretch_of_text(QString text) {
    Stretch stretch{.text = std::move(text)};
    stretch.source = {0, int(stretch.text.size())};
    stretch.tokens = tokenise(stretch.text);
    stretch.words = int(std::ranges::count_if(stretch.tokens, &Token::counts_as_word));
    stretch.emoticons = join_emoticons(stretch.text, stretch.tokens);
    return stretch;
}

std::vector<Stretch> stretches_of(const Document& document, Layout layout) {
    std::vector<Stretch> stretches;
    const auto add = [&](Span source) {
        QString text = normalise(QStringView(document.text).sliced(source.start, source.length()), {}, layout);
        if (!text.isEmpty())
            stretches.emplace_back(stretch_of_text(std::move(text))).source = source;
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
    if (!document.codes.empty())
        place_codes(document, layout, stretches);
    return stretches;
}

int words_in(std::span<const Stretch> stretches) {
    int words = 0;
    for (const Stretch& stretch : stretches)
        words += stretch.words;
    return words;
}

Span without_outer_spaces(const QString& text, Span span) {
    while (span.start < span.end && text[span.start].isSpace())
        ++span.start;
    while (span.start < span.end && text[span.end - 1].isSpace())
        --span.end;
    return span;
}

Span tokens_under(const Stretch& stretch, Span span) {
    const auto starts = [](const Token& token) { return token.span.start; };
    const auto ends = [](const Token& token) { return token.span.end; };
    return {int(std::ranges::upper_bound(stretch.tokens, span.start, {}, ends) - stretch.tokens.begin()),
            int(std::ranges::lower_bound(stretch.tokens, span.end, {}, starts) - stretch.tokens.begin())};
}

const Code* strike_on(const Stretch& stretch, Span span, QStringView form) {
    const auto start_of = [](const Code& code) { return code.span.start; };
    for (auto code = std::ranges::lower_bound(stretch.codes, span.start, {}, start_of);
         code != stretch.codes.end() && code->span.start < span.end; ++code)
        if (code->strikes(span, form))
            return &*code;
    return nullptr;
}

} // namespace ductus
