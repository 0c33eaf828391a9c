#include "core/workflow/report/report_excerpts.h"

#include "core/report/compose.h"
#include "core/report/joined_parts.h"
#include "core/text/normalise.h"
#include "core/workflow/private/store.h"
#include "core/workflow/private/truncation.h"

#include <QSet>

namespace ductus {
namespace {

/// At a space, for a piece of a name or an address would escape the pseudonyms. Inside a word only if none is near.
qsizetype cut_between_words(QStringView text, qsizetype most) {
    constexpr qsizetype longest_word = 200;
    if (text.size() <= most)
        return text.size();
    for (qsizetype at = most; at > std::max<qsizetype>(most - longest_word, 0); --at)
        if (text[at].isSpace())
            return at;
    for (qsizetype at = most; at < std::min(text.size(), most + longest_word); ++at)
        if (text[at].isSpace())
            return at;
    return text.size() <= most + longest_word ? text.size() : most - text[most].isLowSurrogate();
}

} // namespace

bool abridge(Document& document) {
    constexpr qsizetype longest_whole = 100'000;
    if (document.text.size() <= longest_whole)
        return false;
    truncate_document(document, int(cut_between_words(document.text, printed_characters)));
    return true;
}

std::vector<Document> message_openings(const Workspace& workspace, const Report& report, const Progress& progress) {
    constexpr qsizetype opening_characters = 50;
    QSet<QString> listed;
    for (const Timeline* timeline : current_timelines(report.history))
        for (const TimelineMessage& message : timeline->messages)
            listed << message.document;
    for (const std::vector<const DocumentRecord*>& parts : joined_parts(report))
        for (const DocumentRecord* part : parts)
            listed << part->fields.id;
    if (listed.isEmpty())
        return {};

    Transaction transaction = begin_reading(workspace);
    std::vector<StoredDocument> messages = stored_documents(transaction, DocumentSet::All);
    std::erase_if(messages, [&](const Document& document) { return !listed.contains(document.id); });
    std::vector<Document> openings;
    for (Document& message : load_documents(transaction, std::move(messages), progress)) {
        abridge(message);
        const QString text = analysed_text(message).simplified();
        const qsizetype length = cut_between_words(text, opening_characters);
        openings.push_back({.id = message.id, .text = length < text.size() ? text.first(length) + " …" : text});
    }
    return openings;
}

} // namespace ductus
