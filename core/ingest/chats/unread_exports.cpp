#include "core/ingest/charsets.h"
#include "core/ingest/chats/readers.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// The program whose export this is, or nothing. A long style sheet comes first, so that is what a page is known by.
QString unread_export_maker(const QString& name, QByteArrayView head) {
    static const QRegularExpression meta_name(R"((?:^|/)message_\d+\.html$)");
    static const QRegularExpression meta_page(
        R"(\b_a6-[ghp]\b|\b_a70[56]\b|\buiBoxWhite\b|touch-action:manipulation\}body\{background:#fff;color:#1c1e21)");
    static const QRegularExpression discord_page(
        R"(Tyrrrz/DiscordFonts|\bchatlog__|class="?chatlog\b|\bggsans-(?:normal|italic)|\bwhitney-\d00|\bpreamble__)");
    static const QRegularExpression discord_text(R"(\A={20,}\s+Guild: .*\s+Channel: )");
    static const QRegularExpression slack_page(R"(<title>\s*Slack Export\b|\bc-message_kit__)");
    const QString text = head_text(head);
    const bool is_page = QStringView(text).trimmed().startsWith(u'<');
    if (is_page && (name.contains(meta_name) || text.contains(meta_page)))
        return QStringLiteral("Facebook/Instagram");
    if (text.contains(is_page ? discord_page : discord_text))
        return QStringLiteral("Discord");
    return is_page && text.contains(slack_page) ? QStringLiteral("Slack") : QString();
}

bool is_unread_export(const QString& name, QByteArrayView head) {
    return (has_suffix(name, {".html", ".htm"}) || head.contains("Guild: ")) &&
           !unread_export_maker(name, head).isEmpty();
}

void refuse_unread_export(Source& source) {
    const QByteArrayView head = source.bytes().first(std::min<qsizetype>(source.bytes().size(), 4096));
    throw Error(Tr::tr("It is an export from %1 in a form that Ductus does not read, and several people's messages "
                       "would be taken for one person's text. Export it again as JSON.")
                    .arg(unread_export_maker(source.name(), head)));
}

} // namespace

const Reader unread_export_reader{"unsupported", is_unread_export, refuse_unread_export};

} // namespace ductus
