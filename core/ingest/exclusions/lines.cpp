#include "core/ingest/exclusions/lines.h"

#include <algorithm>

namespace ductus {

Lines::Lines(QStringView text) : text_(text) {
    const int size = int(text.size());
    const auto find = [&](char16_t unit, int from) {
        const qsizetype at = text.indexOf(QChar(unit), from);
        return at < 0 ? size : int(at);
    };
    int feed = -1;
    int carriage_return = -1;
    for (int start = 0; start < size;) {
        feed = feed < start ? find(u'\n', start) : feed;
        carriage_return = carriage_return < start ? find(u'\r', start) : carriage_return;
        const int end = std::min(feed, carriage_return);
        Span line{start, end};
        while (line.start < line.end && text[line.end - 1].isSpace())
            --line.end;
        while (line.start < line.end && text[line.start].isSpace())
            ++line.start;
        spans_.push_back(line);
        start = (feed == end + 1 ? feed : end) + 1;
    }
}

QStringView Lines::paragraph_from(int line, int length) const {
    int last = line;
    while (!(*this)[last + 1].isEmpty() && spans_[last].end - spans_[line].start < length)
        ++last;
    return from(line, std::min(length, spans_[last].end - spans_[line].start));
}

int Lines::line_at(int position) const {
    return std::max(0, int(std::ranges::upper_bound(spans_, position, {}, &Span::start) - spans_.begin()) - 1);
}

int Lines::next_filled(int line) const {
    do
        ++line;
    while (line < count() && spans_[line].length() == 0);
    return line;
}

int Lines::previous_filled(int line) const {
    do
        --line;
    while (line >= 0 && spans_[line].length() == 0);
    return line;
}

QRegularExpression wording_pattern(QString pattern, bool ignore_case) {
    QRegularExpression::PatternOptions options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, ignore_case);
    return QRegularExpression(pattern.replace(u' ', QLatin1String("\\s+")), options);
}

bool holds_mail_address(QStringView text) {
    static const QRegularExpression address = wording_pattern(R"(\w@[\w-]+\.\w)");
    return text.contains(u'@') && has_match(address, text);
}

bool holds_clock_time(QStringView text) {
    static const QRegularExpression time = wording_pattern(R"(\d[:h]\d\d(?!\d)|(?:kl\.|klo) \d\d?\.\d\d)");
    return has_match(time, text);
}

} // namespace ductus
