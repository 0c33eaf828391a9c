#include "core/ingest/exclusions/rules.h"

#include <bit>

namespace ductus {
namespace {

/// One group for each kind of label: sender, date, recipient, copy, subject.
const QRegularExpression& header_label() {
    static const QRegularExpression label = wording_pattern(
        R"((?<![^\s*])(?:(From|Von|De|Da|Van|Från|Fra|Od|От|Από|از|من|מאת|发件人|差出人)"
        R"(|Lähettäjä|Feladó|Kimden|Gönderen|De la|Від|Nadawca|Mittente|Šalje|Saatja|Dari|Từ|จาก|寄件者|送信者|보낸\s?사람))"
        R"(|(Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa](?: el| em)?|Fecha|Inviato|Data|Verzonden|Skickat|Sendt|Wysłano)"
        R"(|Отправлено|Дата|تاریخ|发送时间|送信日時|Odesláno|Odoslané|Dátum|Lähetetty|Elküldve|Gönderildi|Tarih|Trimis)"
        R"(|Надіслано|Poslano|Saadetud|Dikirim|Đã gửi|ส่ง|Στάλθηκε|ارسال(?: شده)?|تم الإرسال|נשלח|寄件日期|日期|보낸 날짜))"
        R"(|(To|An|À|A|Pour|Para|Aan|Till|Til|Do|Кому|Προς|به|إلى|אל|收件人|宛先)"
        R"(|Komu|Vastaanottaja|Címzett|Kime|Către|Adresat|Prima|Kepada|Đến|Tới|ถึง|收件者|받는\s?사람))"
        R"(|(Cc|Kopie|Копия|抄送))"
        R"(|(Subject|Subj|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp|Ämne|Emne|Temat|Тема|Θέμα|موضوع|الموضوع|נושא)"
        R"(|主题|件名|Thema|Sujet|Předmět|Predmet|Aihe|Tárgy|Konu|Subiect|Teema|Subjek|Chủ đề|เรื่อง|主旨|제목)))"
        R"(\*{0,2}\s{0,3}:)");
    return label;
}

/// Lotus Notes writes "NAME on DATE TIME", or the name and the time on lines of their own, above the labels.
int first_line_of_notes_stamp(const Lines& lines, int first_label) {
    static const QRegularExpression stamp =
        wording_pattern(R"(\d\d?[/.]\d\d?[/.]\d{2,4} \d\d?:\d\d(?::\d\d)?(?: [AP]M)?(?: [A-Z]{3})?$)");
    int line = first_label;
    for (int tries = 0; tries < 3; ++tries) {
        line = lines.previous_filled(line);
        if (line < 0 || lines[line].size() > 160)
            break;
        const QRegularExpressionMatch match = first_match(stamp, lines[line]);
        if (!match.hasMatch())
            continue;
        if (match.capturedStart() > 0)
            return line;
        line -= lines[line - 1].startsWith(u"Sent by:") ? 1 : 0;
        return !lines[line - 1].isEmpty() && lines[line - 1].size() < 80 ? line - 1 : line;
    }
    return first_label;
}

/// Later versions of Notes set the header as a table, whose labels have no colon and a line each.
HeaderBlock notes_table_at(const Lines& lines, int line) {
    static const QStringList recipient{"To", "An", "A", "Pour", "Para", "Aan", "Per"};
    static const QStringList subject{"Subject", "Thema", "Objet", "Asunto", "Assunto", "Onderwerp", "Oggetto"};
    if (lines[line].size() > 4 || !recipient.contains(lines[line]))
        return {};
    const int first = first_line_of_notes_stamp(lines, line);
    for (int below = line; first < line && below < line + 20; ++below) {
        if (subject.contains(lines[below]))
            return {first, std::min(below + 2, lines.count()), true};
    }
    return {};
}

HeaderBlock known_labels_at(const Lines& lines, int line) {
    constexpr int longest_label = 16;
    constexpr int longest_field = 4000;
    constexpr unsigned sender = 1U << 1;
    constexpr unsigned subject = 1U << 5;
    HeaderBlock block{line, line + 1};
    const QStringView opening = lines[line].left(longest_label);
    if (!opening.contains(u':'))
        return block;
    const QRegularExpressionMatch first = first_match(header_label(), opening);
    if (!first.hasMatch() || first.capturedStart() > 2)
        return block;

    unsigned kinds = 0;
    for (int at = lines.span(line).start; (kinds & subject) == 0 || std::popcount(kinds) < 3;) {
        // A label follows in the same paragraph or opens the next.
        const int here = lines.line_at(at);
        const int skipped = at - lines.span(here).start;
        const int paragraph_end =
            lines.span(here).start + int(lines.paragraph_from(here, skipped + longest_field).size());
        const int next = lines.next_filled(lines.line_at(paragraph_end));
        const int reach = next < lines.count() ? lines.span(next).start + longest_label : paragraph_end;
        const QRegularExpressionMatch label =
            first_match(header_label(), lines.text().sliced(at).left(std::clamp(reach - at, 0, longest_field)));
        if (!label.hasMatch() || (kinds & (1U << label.lastCapturedIndex())) != 0)
            break;
        kinds |= 1U << label.lastCapturedIndex();
        at += int(label.capturedEnd());
        block.end = lines.line_at(at) + 1;
    }
    block.found = std::popcount(kinds) >= 3 && (kinds & (sender | subject)) != 0;
    if (!block.found)
        return block;
    block.first = first_line_of_notes_stamp(lines, line);
    static const QRegularExpression further_label = wording_pattern(R"(^\*?[\w-]{2,12}:)");
    while (has_match(further_label, lines[block.end].left(longest_label)))
        ++block.end;
    return block;
}

} // namespace

HeaderBlock header_block_at(const Lines& lines, int line) {
    const HeaderBlock known = known_labels_at(lines, line);
    if (known.found)
        return known;
    if (const HeaderBlock table = notes_table_at(lines, line); table.found)
        return table;
    const HeaderBlock fields = field_block_at(lines, line);
    return fields.found ? fields : known;
}

} // namespace ductus
