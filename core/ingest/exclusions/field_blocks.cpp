#include "core/ingest/exclusions/rules.h"

#include <algorithm>

namespace ductus {
namespace {

struct LabelledValue {
    QStringView label;
    QStringView value;
    int last_line = 0;
};

/// Where the colon stands after a label of up to three words, which may be in bold as "*Label:*"; 0 if there is none.
qsizetype field_colon(QStringView line) {
    const qsizetype colon = line.left(28).indexOf(u':');
    if (colon <= 0 || line.sliced(colon).startsWith(u"://"))
        return 0;
    const QStringView label = line.first(colon).trimmed();
    const bool is_words = std::ranges::all_of(label, [](QChar unit) {
        return unit.isLetter() || unit.isMark() || unit.isSpace() || QStringView(u"*-./\u200C").contains(unit);
    });
    return is_words && label.count(u' ') <= 2 && !label.startsWith(u'-') ? colon : 0;
}

/// The fields from `line` on, as far as they could be one header: each label once, and evenly spaced.
std::vector<LabelledValue> labelled_values_at(const Lines& lines, int line) {
    constexpr int most_fields = 9;
    constexpr int most_lines_of_a_value = 12;
    constexpr int longest_value = 400;
    std::vector<LabelledValue> fields;
    bool is_spaced = false;
    for (qsizetype colon = field_colon(lines[line]); colon > 0 && fields.size() < most_fields;
         colon = field_colon(lines[line])) {
        const QStringView label = lines[line].first(colon);
        if (std::ranges::find(fields, label, &LabelledValue::label) != fields.end())
            break;
        // A value may stand below its label, and a list of addresses is wrapped.
        int last = line;
        while (last - line < most_lines_of_a_value && !lines[last + 1].isEmpty() && field_colon(lines[last + 1]) == 0 &&
               (lines[last].endsWith(u':') || field_colon(lines[last + 2]) > 0 ||
                lines[last + 1].left(longest_value).contains(u'@')))
            ++last;
        QStringView value = lines.from(line, lines.span(last).end - lines.span(line).start).sliced(colon + 1);
        value = value.left(longest_value);
        while (value.startsWith(u'*'))
            value = value.sliced(1);
        fields.push_back({label, value.trimmed(), last});
        line = lines.next_filled(last);
        is_spaced = fields.size() == 1 ? line > last + 1 : is_spaced;
        if (line > last + 1 && !is_spaced)
            break;
    }
    return fields;
}

/// Labels that people put in invitations, minutes and forms, and no mail program in a header.
bool is_everyday_label(QStringView label) {
    static const QRegularExpression everyday = wording_pattern(
        R"(^\W*(?:when|where|what|who|venue|location|place|contact|rsvp|e-?mail|name|(?:tele)?phone|tel|present|chair)"
        R"(|attend|apolog|organi[sz]|host|meeting|deadline|wann|wo\b|ort\b|kontakt|anwesend|quand|lieu|lugar|cuándo))");
    return has_match(everyday, label);
}

bool is_list_of_names(QStringView value) {
    static const QRegularExpression names =
        wording_pattern(R"(^(?:['"(]?[\p{Lu}\p{Lo}][\p{L}\p{M}'’".,;)-]*+\s*+){1,20}$)", false);
    return has_match(names, value);
}

} // namespace

bool is_titled_rule(QStringView line) {
    static const QRegularExpression titled = wording_pattern(R"(^[-_=]{2,}+\s*\w.{1,80}[-_=]{2}$)");
    return line.size() < 200 && has_match(titled, line);
}

HeaderBlock field_block_at(const Lines& lines, int line) {
    const std::vector<LabelledValue> fields = labelled_values_at(lines, line);
    if (fields.size() < 3 || fields[0].value.isEmpty())
        return {};
    const auto count = [&](bool (*holds)(QStringView), QStringView LabelledValue::*part = &LabelledValue::value) {
        return std::ranges::count_if(fields, holds, part);
    };
    const auto date = std::ranges::find_if(fields, [](const LabelledValue& field) {
        return field.value.size() <= 80 && !field.value.contains(u'@') && holds_full_date(field.value);
    });
    if (date == fields.end())
        return {};
    const bool has_time = holds_date_and_time(date->value);
    const bool date_is_second = date == fields.begin() + 1;
    const bool opens_with_address = holds_mail_address(fields[0].value);
    const QStringView above = lines[lines.previous_filled(line)];
    const bool is_set_off = is_titled_rule(above) || is_ruled_line(above);
    // Otherwise this line is the writer's own "Note: …", and a header may begin on the next.
    if (!opens_with_address && date > fields.begin() + 1 && !is_titled_rule(above))
        return {};

    const auto addresses = count(holds_mail_address);
    const auto bracketed = count(holds_bracketed_address);
    bool found = has_time && bracketed >= 2 && opens_with_address;
    if (!found && count(is_everyday_label, &LabelledValue::label) == 0) {
        // Within a firm Outlook writes names alone: sender, time, recipients, subject.
        static const QRegularExpression reply = wording_pattern(R"(^\p{L}{1,5}\s?:\s)");
        const bool has_outlooks_order = has_time && date_is_second && fields.size() >= 4 &&
                                        (opens_with_address || is_list_of_names(fields[0].value)) &&
                                        (holds_mail_address(fields[2].value) || is_list_of_names(fields[2].value));
        found = (has_time && (addresses >= 2 || (opens_with_address && (bracketed > 0 || is_set_off)))) ||
                (opens_with_address && bracketed > 0 && (addresses >= 2 || is_set_off || fields.size() >= 4)) ||
                (has_outlooks_order && (addresses > 0 || is_set_off || has_match(reply, fields.back().value)));
    }
    return {line, fields.back().last_line + 1, found};
}

bool opens_with_joined_fields(QStringView text) {
    static const QRegularExpression joined =
        wording_pattern(R"(^[^:\r\n]{1,28}:[^:@\r\n]{0,120}(?:mailto:[^:@\s]{1,64})?@[\w.-]++\h*[>\]])"
                        R"((?:[^\r\n]*?\p{L}\p{M}?\*?\h?(?<!mailto):(?!//)){2})");
    const qsizetype colon = field_colon(text);
    text = text.left(600);
    return colon > 0 && text.contains(u'@') && !is_everyday_label(text.first(colon)) && has_match(joined, text) &&
           (holds_date_and_time(text) || text.count(u'@') >= 3);
}

} // namespace ductus
