#include "core/text/normalise.h"

#include "core/base/stored_layout.h"

#include <unicode/normalizer2.h>

namespace ductus {
namespace {

bool is_invisible(char16_t unit) {
    return unit < 0x20 || (unit >= 0x7F && unit <= 0x9F) || unit == 0xAD || unit == 0x61C || unit == 0x200B ||
           unit == 0x200E || unit == 0x200F || (unit >= 0x202A && unit <= 0x202E) || unit == 0x2060 ||
           (unit >= 0x2066 && unit <= 0x2069) || unit == 0xFEFF || unit == gap_mark;
}

char16_t straightened(char16_t unit) {
    if (unit >= 0x2018 && unit <= 0x201B)
        return u'\'';
    return unit >= 0x201C && unit <= 0x201F ? u'"' : unit;
}

MappedText cleaned(QStringView text, std::span<const Exclusion> exclusions, Layout layout, bool mapped) {
    MappedText result;
    result.text.resize(text.size());
    auto* const first = reinterpret_cast<char16_t*>(result.text.data());
    char16_t* out = first;
    const auto append = [&](char16_t unit, int at) {
        *out++ = unit;
        if (mapped)
            result.origins.push_back({at, at + 1});
    };
    int pending_space = -1;
    const auto copy = [&](int from, int to) {
        for (int at = from; at < to; ++at) {
            const char16_t unit = text[at].unicode();
            const bool plain = unit > u' ' && unit < 0x7F;
            if (!plain && QChar::isSpace(unit)) {
                if (layout == Layout::Ignored)
                    pending_space = pending_space < 0 ? at : pending_space;
                else if (unit != u'\r' || at + 1 == to || text[at + 1] != u'\n')
                    append(unit == u'\r' ? u'\n' : unit, at);
            } else if (plain || !is_invisible(unit)) {
                if (pending_space >= 0 && out != first)
                    append(u' ', pending_space);
                pending_space = -1;
                append(plain || layout == Layout::Kept ? unit : straightened(unit), at);
            }
        }
    };
    const int size = int(text.size());
    int from = 0;
    for (const Exclusion& exclusion : exclusions) {
        const int start = std::clamp(exclusion.span.start, from, size);
        const int end = std::clamp(exclusion.span.end, start, size);
        copy(from, start);
        if (end > start && pending_space < 0)
            pending_space = start;
        from = end;
    }
    copy(from, size);
    result.text.truncate(out - first);
    return result;
}

MappedText composed(MappedText source) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const nfc = icu::Normalizer2::getNFCInstance(status);
    const icu::UnicodeString units(false, QStringView(source.text).utf16(), int(source.text.size()));
    if (nfc->isNormalized(units, status))
        return source;
    MappedText result;
    icu::UnicodeString piece;
    for (int start = 0, end = 0; start < units.length(); start = end) {
        do
            end = units.moveIndex32(end, 1);
        while (end < units.length() && !nfc->hasBoundaryBefore(units.char32At(end)));
        nfc->normalize(units.tempSubStringBetween(start, end), piece, status);
        result.text.append(QStringView(piece.getBuffer(), piece.length()));
        if (!source.origins.empty())
            result.origins.insert(result.origins.end(), piece.length(), source.source_of({start, end}));
    }
    return result;
}

} // namespace

// A model stores its layout.
static_assert(are_stored_in_order<int>({Layout::Ignored, Layout::Kept}));

QString normalise(QStringView text, std::span<const Exclusion> exclusions, Layout layout) {
    return composed(cleaned(text, exclusions, layout, false)).text;
}

MappedText normalise_mapped(QStringView text, std::span<const Exclusion> exclusions, Layout layout) {
    return composed(cleaned(text, exclusions, layout, true));
}

} // namespace ductus
