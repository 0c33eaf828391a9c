#include "core/ingest/exclusions/rules.h"

namespace ductus {
namespace {

constexpr int most_attribution_lines = 3;
constexpr int longest_attribution = 320;

QStringView lines_through(const Lines& lines, int first, int last) {
    return lines.from(first, lines.span(last).end - lines.span(first).start);
}

/// A program begins with the date or the writer, and adds few words. A person's sentence about them has more.
bool is_terse_attribution(QStringView text) {
    static const QRegularExpression wordy = wording_pattern(
        R"(^(?:[^\d@]*?\s\p{Ll}[^\s\d@]*+(?=\s)){3}|^(?:[^\s\d@]++\s++){7}|^(?:\S++\s++){26}|\p{L}[!?]\s)"
        R"(|^(?:I|We|Ich|Wir) \p{Ll})",
        false);
    return !has_match(wordy, text);
}

/// Whether a mail program may have wrapped `line` in the middle of an attribution.
bool may_run_on(QStringView line) {
    static const QRegularExpression closed = wording_pattern(R"((?:[!?:。]|\p{Ll}{4}\.)$)", false);
    return line.size() < longest_attribution && (line.size() >= 25 || line.contains(u'@')) && !line.startsWith(u'>') &&
           !line.left(16).contains(u": ") && !has_match(closed, line);
}

/// The line on which an attribution that ends on `last` begins: the nearest that leaves out no address, date or time.
int first_attribution_line(const Lines& lines, int last) {
    int first = last;
    int most_signs = -1;
    for (int line = last; last - line < most_attribution_lines && (line == last || may_run_on(lines[line])); --line) {
        const QStringView text = lines_through(lines, line, last).left(longest_attribution);
        const int signs = int(holds_mail_address(text)) + int(holds_bracketed_address(text)) +
                          int(holds_full_date(text)) + int(holds_date_and_time(text));
        if (signs > most_signs && (line == last || is_terse_attribution(text))) {
            most_signs = signs;
            first = line;
        }
    }
    return first;
}

int indent_of_line(const Lines& lines, int line) {
    const int start = lines.span(line).start;
    int at = start;
    while (at > 0 && lines.text()[at - 1] != u'\n' && lines.text()[at - 1] != u'\r')
        --at;
    return start - at;
}

/// Whether the lines [first, last] introduce someone else's words. The less those are set off, the more exact the
/// lines must be.
bool introduces_other_words(const Lines& lines, int first, int last) {
    const QStringView text = lines_through(lines, first, last);
    const int below = lines.next_filled(last);
    if (text.size() > longest_attribution || below == lines.count() || !is_terse_attribution(text))
        return false;
    const bool has_address = holds_mail_address(text);
    if (lines[below].startsWith(u'>') || (lines[below].startsWith(u'|') && has_address))
        return holds_bracketed_address(text) || holds_date_and_time(text) || (has_address && holds_full_date(text));
    if (has_address && holds_date_and_time(text))
        return true;
    return holds_bracketed_address(text) && holds_full_date(text) &&
           (indent_of_line(lines, below) > indent_of_line(lines, first) || text.chopped(1).trimmed().back() == u'>' ||
            !text.chopped(1).trimmed().back().isDigit());
}

} // namespace

int attribution_length(const Lines& lines, int line) {
    for (int last = line; last - line < most_attribution_lines && !lines[last].isEmpty(); ++last) {
        // Gmail once wrote "DATE NAME <ADDRESS>" with no colon.
        const bool closes = lines[last].endsWith(u':') || (lines[last].endsWith(u'>') && lines[line][0].isDigit() &&
                                                           lines[lines.next_filled(last)].startsWith(u'>'));
        if (closes && (last == line || !lines[last].startsWith(u"> ") || lines[line].contains(u'<')) &&
            first_attribution_line(lines, last) == line && introduces_other_words(lines, line, last))
            return lines.span(last).end - lines.span(line).start;
    }
    // Yahoo and others go on with the earlier message on the same line.
    static const QRegularExpression run_on = wording_pattern(R"(^[^@]+@[\w.-]++\h*>[^:.,@\d]{0,30}:(?=\h*\S))");
    const QStringView opening = lines[line].left(longest_attribution);
    if (!opening.contains(u'@'))
        return 0;
    const QStringView text = opening.first(first_match(run_on, opening).capturedLength());
    return holds_date_and_time(text) && is_terse_attribution(text) && !opening.left(16).contains(u": ")
               ? int(text.size())
               : 0;
}

} // namespace ductus
