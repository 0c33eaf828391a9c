#include "core/base/tr.h"
#include "core/ingest/exclusions/rules.h"

#include <bit>

namespace ductus {
namespace {

/// The length of the legal notice that begins on `line`; 0 if there is none. It must open like one and use two kinds of
/// legal formula, so that "This message is confidential" in a threat is kept.
int disclaimer_length(const Lines& lines, int line) {
    static const QRegularExpression opening = wording_pattern(
        R"(^\W*(?:(?:confidential\w*|disclaimer|(?:legal|important|privacy) \w+|notice|note|important|warning|caution)\b)"
        R"(|th(?:is|e) (?:e-?mail|message|communication|transmission|electronic|fa[xc]|information|contents?|views))"
        R"(|if you (?:are not|have received|received?)|any (?:views|opinions|unauthori|review|use)|privileged)"
        R"(|diese (?:e-?mail|nachricht)|wenn sie nicht|ce (?:message|courriel)|este (?:mensaje|correo|e-?mail))"
        R"(|esta mensagem|questo messaggio|le informazioni|dit (?:bericht|e-?mail)))");
    static const QRegularExpression formula = wording_pattern(
        R"(\b(?:(confiden[tc]i[ae]l|privileged|vertraulich|riservat|vertrouwelijk))"
        R"(|(intended (?:recipient|solely|only|exclusively|for the (?:sole|use|exclusive))|addressee|sole use)"
        R"(|adressat|destinata[ir]|destinatá|geadresseerde))"
        R"(|((?:this|it)(?: [\w-]+){0,2} (?:in error|by mistake)|irrtümlich|par erreur|por error|per errore|por engano))"
        R"(|((?:notify|contact|inform|advise) the sender|den absender|l.expéditeur|al remitente|il mittente|de afzender))"
        R"(|(prohibited|unauthori[sz]ed|nicht gestattet|interdite|prohibid[ao]|vietat[ao]|proibid[ao]))"
        R"(|(accepts? (?:no|any) (?:liability|responsibility)|do not necessarily (?:represent|reflect)))"
        R"(|(solely those of|for (?:the presence of )?(?:computer )?viruses)))");
    static const QRegularExpression sentence_end = wording_pattern(R"([.!](?=\s|$)(?:\s*[*=_-]{5,})?|$)");
    if (!begins_with_any(lines[line], {u"Th", u"Confiden", u"Disclaimer", u"Legal", u"Important", u"Priv", u"Not",
                                       u"Warning", u"Caution", u"If you", u"Any ", u"*", u"Diese ", u"Wenn Sie", u"Ce ",
                                       u"Est", u"Questo ", u"Le inf", u"Dit "}) ||
        !has_match(opening, lines.paragraph_from(line, 120)))
        return 0;
    // A heading may stand apart from its notice.
    const bool is_heading = lines[line].size() < 30 && lines[line + 1].isEmpty() && !lines[line + 2].isEmpty();
    const int body = is_heading ? line + 2 : line;
    const QStringView paragraph = lines.paragraph_from(body, 2500);
    unsigned kinds = 0;
    int formulas = 0;
    qsizetype last = 0;
    for (QRegularExpressionMatch match = first_match(formula, paragraph);
         match.hasMatch() && match.capturedStart() - last < 400; match = first_match(formula, paragraph, last)) {
        kinds |= 1U << match.lastCapturedIndex();
        last = match.capturedEnd();
        // One formula over and over is no notice, and reading on from every line would be slow.
        if (++formulas == 5 && std::popcount(kinds) < 2)
            return 0;
    }
    if (std::popcount(kinds) < 2)
        return 0;
    const qsizetype end =
        paragraph.size() - last < 300 ? paragraph.size() : first_match(sentence_end, paragraph, last).capturedEnd();
    return lines.span(body).start - lines.span(line).start + int(end);
}

/// The length of "Sent from my iPhone", or a like advertisement or warning, that begins on `line`.
int program_note_length(const Lines& lines, int line) {
    static const QRegularExpression device = wording_pattern(
        R"(^(?:Sent (?:from|via|with|using)|Get(?= Outlook for)|Von meinem|Gesendet (?:von|mit)|Envoyé (?:de|depuis))"
        R"(|Enviado d(?:esde|o|e)|Inviato da|Verzonden (?:met|vanaf)|Verstuurd vanaf|Skickat från|Wysłane z|Отправлено с))"
        R"((?: \S+){0,4}? (?:iPhone|iPad|iPod|Android|BlackBerry|Samsung|Galaxy|Huawei|Outlook|Yahoo|Mail for|Gmail)"
        R"(|Proton|Windows|(?:smart|cell)?phone|mobile|tablet)[^\r\n,]{0,50}(?=\s*[\r\n]|\s*$))");
    static const QRegularExpression banner = wording_pattern(
        R"(^(?:Please consider the environment before printing(?: this [\w-]+)?\.?|Do You Yahoo!\?.*)"
        R"(|Get your (?:FREE download of MSN|Private, Free E-?mail).*)"
        R"(|(?:CAUTION|WARNING|EXTERNAL(?: EMAIL)?): This (?:e-?mail|message) (?:originated|came) from outside.*)"
        R"(|This (?:e-?mail|message) has been (?:checked|scanned) for viruses.*)"
        R"(|You received this message because you are subscribed.*))");
    const QStringView text = lines[line];
    if (begins_with_any(text, {u"Sent ", u"Get ", u"Von m", u"Gesendet", u"Env", u"Inviato", u"Ver", u"Skickat", u"Wys",
                               u"Отправлено"}) &&
        text.size() < 100) {
        if (has_match(device, text))
            return int(text.size());
    }
    if (!begins_with_any(text, {u"Please c", u"Do You Y", u"Get y", u"Caution", u"Warning", u"External", u"This e",
                                u"This m", u"You rec"}))
        return 0;
    constexpr int longest_banner = 400;
    const int length = int(first_match(banner, lines.paragraph_from(line, longest_banner)).capturedLength());
    return length < longest_banner ? length : 0;
}

/// The length of the PGP armour that begins on `line`: a key, a signature, a cipher text or the head of a signed text.
int armour_length(const Lines& lines, int line) {
    if (!lines[line].startsWith(u"-----BEGIN PGP "))
        return 0;
    if (lines[line].contains(u"SIGNED MESSAGE"))
        return lines.span(lines[line + 1].startsWith(u"Hash:") ? line + 1 : line).end - lines.span(line).start;
    int last = line;
    while (last + 1 < lines.count() && !lines[last].startsWith(u"-----END PGP "))
        ++last;
    return lines.span(last).end - lines.span(line).start;
}

/// The length of the mailing list's footer that begins on `line`. Its addresses give it away in any language.
int list_footer_length(const Lines& lines, int line) {
    static const QRegularExpression sign = wording_pattern(
        R"((?m)/listinfo\b|/mailman3?/|/sympa/|/cgi-bin/wa\b|[-+](?:unsubscribe|leave|request)@|\b(?:majordomo|listserv)@)"
        R"(|\S mailing list(?:\h*$|\h+(?:--?\h+)?\S+@)|^\W{0,4}(?:To unsubscribe\b|Unsubscribe:))"
        R"(|^(?:Yahoo! Groups|Groups\.io) Links|^You (?:are )?receiv\w+ this (?:\w+ )?because)");
    constexpr int longest_paragraph = 1200;
    const auto footer_end = [&](int first) {
        const QStringView paragraph =
            first < lines.count() ? lines.paragraph_from(first, longest_paragraph) : QStringView();
        const bool is_footer = paragraph.size() < longest_paragraph &&
                               (paragraph.contains(u'@') || paragraph.contains(u"://")) && has_match(sign, paragraph);
        return is_footer ? lines.span(first).start + int(paragraph.size()) : 0;
    };
    const QStringView text = lines[line];
    const bool is_ruled = text == u"--" || text == u"---" || text == u"_._,_._,_" || is_ruled_line(text);
    if (!is_ruled && !(lines[line - 1].isEmpty() && text.startsWith(u"To unsubscribe")))
        return 0;
    // What stands between two rules is the writer's, even if a footer follows without a blank line.
    const int first = is_ruled ? lines.next_filled(line) : line;
    int end = footer_end(first);
    for (int below = first; end > 0 && lines.span(below).end < end; ++below) {
        if (is_ruled_line(lines[below]) && footer_end(below + 1) > 0)
            return 0;
    }
    for (int next = end; next > 0; next = footer_end(lines.next_filled(lines.line_at(end - 1))))
        end = next;
    return end > 0 ? end - lines.span(line).start : 0;
}

} // namespace

std::vector<Exclusion> stock_notices(const Lines& lines) {
    std::vector<Exclusion> found;
    for (int line = lines.next_filled(-1); line < lines.count(); line = lines.next_filled(line)) {
        if (const int footer = list_footer_length(lines, line); footer > 0) {
            found.push_back({{lines.span(line).start, lines.span(line).start + footer}, Tr::tr("Mailing-list footer")});
            line = lines.line_at(found.back().span.end - 1);
            continue;
        }
        const int disclaimer = disclaimer_length(lines, line);
        const int length =
            disclaimer > 0 ? disclaimer : std::max(program_note_length(lines, line), armour_length(lines, line));
        if (length == 0)
            continue;
        const int above = lines.previous_filled(line);
        const int start = lines.span(is_ruled_line(lines[above]) ? above : line).start;
        const int end = lines.span(line).start + length;
        found.push_back({{std::max(start, found.empty() ? 0 : found.back().span.end), end},
                         disclaimer > 0 ? Tr::tr("Disclaimer") : Tr::tr("Added by a mail program")});
        line = lines.line_at(end - 1);
    }
    return found;
}

std::vector<Exclusion> link_and_picture_marks(const QString& text) {
    // A writer who types an address in brackets leaves a space before it.
    static const QRegularExpression mark(
        R"(<(?<=\S<)(?:https?://|mailto:|tel:|file:)[^\s<>]{1,4000}>)"
        R"(|<https://[\w.]{0,30}(?:safelinks\.protection\.outlook|urldefense(?:\.proofpoint)?)\.com/[^\s<>]{1,4000}>)"
        R"(|\[(?:cid:[^\s\[\]]{1,200}|image: [^\[\]]{1,200})\])");
    std::vector<Exclusion> found;
    if (!text.contains(u'<') && !text.contains(u'['))
        return found;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        found.push_back({{int(match.capturedStart()), int(match.capturedEnd())}, Tr::tr("Added by a mail program")});
    return found;
}

} // namespace ductus
