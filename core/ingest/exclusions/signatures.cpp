#include "core/base/tr.h"
#include "core/ingest/exclusions/rules.h"

#include <algorithm>

namespace ductus {
namespace {

constexpr int most_signature_lines = 16;

bool holds_phone_or_address(QStringView line) {
    static const QRegularExpression phone =
        wording_pattern(R"((?:\+|(?<![\w.,])0)\d(?:[\s().-]{0,2}\d){7,}|\b\d{3}[\s)./-]{1,2}\d{3}[\s.-]\d{4}\b)"
                        R"(|\b(?:tel|phone|fax|ph|mobile|cell)\W{1,3}\d(?:[\s().-]{0,2}\d){5,})");
    return holds_mail_address(line) || has_match(phone, line);
}

/// A name, a post, a firm, a street or a number, as on a business card: short, and no sentence.
bool is_card_line(QStringView line) {
    static const QRegularExpression farewell = wording_pattern(
        R"([,!?:]$|^(?:(?:many |best |kind |warm )?(?:thanks?|regards|wishes)|best$|cheers|sincerely|yours|love)\b)");
    static const QRegularExpression prose_word = wording_pattern(
        R"((?<!\S)(?!(?:of|and|for|the|at|de|van|von|fax|phone|tel|cell|mobile|office|direct|e-?mail|ext|ph)\b))"
        R"(\p{Ll}[\p{Ll}'’]+[.,]?(?!\S)|^(?:\p{Lo}+ ){4})",
        false);
    return line.size() <= 90 && line.count(u'\t') < 3 && !has_match(prose_word, line) && !has_match(farewell, line);
}

/// The first line of a card that ends at `last`; -1 if there is none.
int first_card_line(const Lines& lines, int first, int last) {
    static const QRegularExpression name = wording_pattern(R"(^[\p{Lu}\p{Lo}][^\d:@]*(?<!\p{Ll}{4}\.)$)", false);
    int top = -1;
    bool has_contact = false;
    for (int line = last; line > first && last - line < most_signature_lines && is_card_line(lines[line]);
         line = lines.previous_filled(line)) {
        const bool ends_wrapped_sentence = lines[line - 1].size() >= 55 && lines[line].endsWith(u'.');
        if (has_contact && !ends_wrapped_sentence && has_match(name, lines[line]))
            top = line;
        has_contact = has_contact || holds_phone_or_address(lines[line]);
    }
    if (top < 0 || lines.span(last).end - lines.span(top).start > 450)
        return -1;
    // In a text written in capitals, every short line looks like a card's.
    const QStringView above = lines[lines.previous_filled(top)];
    const bool shouted = std::ranges::any_of(above, [](QChar unit) { return unit.isUpper(); }) &&
                         std::ranges::none_of(above, [](QChar unit) { return unit.isLower(); });
    return shouted ? -1 : top;
}

/// The "-- " line above a signature that ends at `last`; -1 if there is none.
int delimiter_line(const Lines& lines, int first, int last) {
    for (int line = last - 1; line >= first && last - line <= most_signature_lines; --line) {
        if (lines[line] != u"--")
            continue;
        // Many programs drop the delimiter's space, but bare dashes also divide prose.
        const bool exact = lines.from(line, 3) == u"-- ";
        const int length = lines.span(last).end - lines.span(line).end;
        const bool looks_signed = length <= 300 && !lines[line + 1].isEmpty() && lines[line + 1].size() <= 50 &&
                                  lines[last].size() <= 100 && (!lines[last].endsWith(u'.') || length <= 60);
        return (exact && length <= 1000) || looks_signed ? line : -1;
    }
    return -1;
}

} // namespace

std::optional<Exclusion> signature_block(const Lines& lines, int first, int end) {
    static const QRegularExpression postscript = wording_pattern(R"(^P\.?\s?S\b)");
    for (int line = std::max(first, end - most_signature_lines); line < end; ++line) {
        if (begins_with_any(lines[line], {u"PS", u"P."}) && has_match(postscript, lines[line].left(6)))
            end = line;
    }
    first = lines.next_filled(first - 1);
    const int last = lines.previous_filled(end);
    if (last <= first)
        return {};
    int top = delimiter_line(lines, first, last);
    top = top < 0 ? first_card_line(lines, first, last) : top;
    if (top < 0)
        return {};
    return Exclusion{{lines.span(top).start, lines.span(last).end}, Tr::tr("Signature block")};
}

} // namespace ductus
