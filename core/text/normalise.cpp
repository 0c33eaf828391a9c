#include "core/text/normalise.h"

#include "core/base/stored_layout.h"

#include <unicode/normalizer2.h>

#include <algorithm>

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

/// Neither a space, nor invisible, nor a curly quote. It need not hold for all such units.
bool surely_stays(char16_t unit) {
    const auto is_within = [unit](char16_t first, char16_t last) {
        return int(char16_t(unit - first) <= char16_t(last - first));
    };
    return (is_within(0x21, 0x7E) | is_within(0xAE, 0x61B) | is_within(0x61D, 0x167F)) != 0;
}

/// How many units at the start surely stay, or are single spaces before such units. The last is never counted.
int staying_units(const char16_t* units, int count) {
    const auto stays = [](const char16_t* unit) {
        return (int(surely_stays(unit[0])) | (int(unit[0] == u' ') & int(surely_stays(unit[1])))) != 0;
    };
    // Without branches, so that a block is tested at once.
    constexpr short block = 32;
    int at = 0;
    for (; at + block < count; at += block) {
        const char16_t* const start = units + at;
        short first_other = block;
        for (short i = 0; i < block; ++i)
            first_other = std::min(first_other, short(i + block * int(stays(start + i))));
        if (first_other < block)
            return at + first_other;
    }
    while (at + 1 < count && stays(units + at))
        ++at;
    return at;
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
                const int staying = surely_stays(unit) ? staying_units(text.utf16() + at + 1, to - at - 1) : 0;
                out = std::copy_n(text.utf16() + at + 1, staying, out);
                for (int i = 1; mapped && i <= staying; ++i)
                    result.origins.push_back({at + i, at + i + 1});
                at += staying;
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

/// The canonical decomposition. ICU orders combining marks by insertion, which takes quadratic time for a long run.
icu::UnicodeString with_marks_in_order(const icu::Normalizer2& nfc, const icu::UnicodeString& units) {
    icu::UnicodeString parts;
    std::vector<UChar32> points;
    for (int at = 0; at < units.length(); at = units.moveIndex32(at, 1)) {
        if (!nfc.getDecomposition(units.char32At(at), parts))
            parts.setTo(units.char32At(at));
        for (int part = 0; part < parts.length(); part = parts.moveIndex32(part, 1))
            points.push_back(parts.char32At(part));
    }
    const auto mark_class = [&](UChar32 point) { return int(nfc.getCombiningClass(point)); };
    for (auto run = points.begin(); run != points.end();) {
        const auto end = std::ranges::find(run, points.end(), 0, mark_class);
        std::ranges::stable_sort(run, end, {}, mark_class);
        run = end == points.end() ? end : end + 1;
    }
    return icu::UnicodeString::fromUTF32(points.data(), int(points.size()));
}

MappedText composed(MappedText source) {
    constexpr int longest_usual_cluster = 32;
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const nfc = icu::Normalizer2::getNFCInstance(status);
    const icu::UnicodeString units(false, QStringView(source.text).utf16(), int(source.text.size()));
    // The quick check turns away marks that are out of order, which the full one would first put in order.
    if (const auto quick = nfc->quickCheck(units, status);
        quick == UNORM_YES || (quick == UNORM_MAYBE && nfc->isNormalized(units, status)))
        return source;
    MappedText result;
    icu::UnicodeString piece;
    for (int start = 0, end = 0; start < units.length(); start = end) {
        do
            end = units.moveIndex32(end, 1);
        while (end < units.length() && !nfc->hasBoundaryBefore(units.char32At(end)));
        const icu::UnicodeString cluster = units.tempSubStringBetween(start, end);
        if (cluster.length() > longest_usual_cluster)
            nfc->normalize(with_marks_in_order(*nfc, cluster), piece, status);
        else
            nfc->normalize(cluster, piece, status);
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
