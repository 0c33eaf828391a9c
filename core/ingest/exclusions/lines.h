#pragma once

#include "core/base/span.h"
#include "core/ingest/charsets.h"

#include <QRegularExpression>

#include <vector>

namespace ductus {

/// A text cut at its line ends, of whatever kind. Each line is trimmed.
class Lines {
public:
    explicit Lines(QStringView text);

    QStringView text() const { return text_; }
    int count() const { return int(spans_.size()); }
    Span span(int line) const { return spans_[line]; }
    /// Empty before the first line and after the last.
    QStringView operator[](int line) const {
        return line < 0 || line >= count() ? QStringView() : text_.sliced(spans_[line].start, spans_[line].length());
    }
    /// Up to `length` units from the start of `line`, across line ends, so that wrapping does not matter.
    QStringView from(int line, int length) const { return text_.sliced(spans_[line].start).left(length); }
    /// The same, but no further than the next blank line.
    QStringView paragraph_from(int line, int length) const;
    /// The line that holds `position`, or the last one that starts before it.
    int line_at(int position) const;
    /// The nearest line with text after or before `line`; count() or -1 if there is none.
    int next_filled(int line) const;
    int previous_filled(int line) const;

private:
    QStringView text_;
    std::vector<Span> spans_;
};

/// A Unicode-aware pattern in which a space stands for any run of white space, so that it matches wrapped text too.
QRegularExpression wording_pattern(QString pattern, bool ignore_case = true);

/// `text` may have been cut anywhere.
inline QRegularExpressionMatch first_match(const QRegularExpression& pattern, QStringView text, qsizetype from = 0) {
    return pattern.match(whole_characters(text), from);
}

inline bool has_match(const QRegularExpression& pattern, QStringView text) {
    return first_match(pattern, text).hasMatch();
}

/// `text` with a space for each invisible mark, and ASCII for the colons, quote marks and rules of other scripts.
/// Positions do not change.
QString with_plain_marks(QStringView text);

bool holds_mail_address(QStringView text);
/// An address in brackets, as programs write it after a name.
bool holds_bracketed_address(QStringView text);
bool holds_clock_time(QStringView text);
/// A day with its year, in any language and any digits.
bool holds_full_date(QStringView text);
bool holds_date_and_time(QStringView text);
bool is_ruled_line(QStringView line);

/// Whether `text` begins with one of `words`. A quick test that spares most lines a pattern.
inline bool begins_with_any(QStringView text, std::initializer_list<QStringView> words) {
    for (const QStringView word : words) {
        if (text.size() >= word.size() && (text[0].unicode() | 0x20) == (word[0].unicode() | 0x20) &&
            text.startsWith(word, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

} // namespace ductus
