#include "core/workflow/findings/timelines.h"

#include "core/ingest/screening/spare_copies.h"
#include "core/workflow/case/verbal_scale.h"
#include "core/workflow/findings/inquiry.h"

#include <QDateTime>

namespace ductus {
namespace {

/// `later` sorts after `earlier`. A time with no zone may lie up to 14 hours from UTC, and a date holds all its times.
bool is_order_unknown(const QString& earlier, const QString& later) {
    constexpr qint64 widest_zone_seconds = 14LL * 3600;
    const auto as_utc = [](QString time) { return QDateTime::fromString(time.remove(u'Z') + u'Z', Qt::ISODate); };
    if (!earlier.contains(u'T'))
        return earlier != later && later.startsWith(earlier);
    return later.contains(u'T') && earlier.endsWith(u'Z') != later.endsWith(u'Z') &&
           as_utc(earlier).secsTo(as_utc(later)) <= widest_zone_seconds;
}

void put_in_time_order(std::vector<StoredDocument>& documents) {
    const auto is_undated = [](const Document& document) { return document.date.isEmpty(); };
    if (const auto undated = std::ranges::find_if(documents, is_undated);
        undated != documents.end() && !std::ranges::all_of(documents, is_undated))
        throw Error(Tr::tr("The document \"%1\" has no date, so it has no place among the dated ones. Leave it out of "
                           "the timeline.")
                        .arg(undated->id));
    std::ranges::sort(documents, {}, [](const StoredDocument& one) { return std::tie(one.date, one.number); });
    const auto is_same = [](const StoredDocument& one, const StoredDocument& next) {
        return one.number == next.number;
    };
    documents.erase(std::unique(documents.begin(), documents.end(), is_same), documents.end());
    for (std::size_t i = 1; i < documents.size(); ++i)
        if (is_order_unknown(documents[i - 1].date, documents[i].date))
            throw Error(Tr::tr("The times of \"%1\" and \"%2\" do not show which came first, as only one has a time "
                               "zone or a time of day. Make the timeline from messages of one source.")
                            .arg(documents[i - 1].id, documents[i].id));
}

std::vector<StoredDocument> writing_of_both(Transaction& transaction, const TimelineRequest& request) {
    if (request.owner == request.other)
        throw Error(Tr::tr("A timeline weighs the owner against another person. Choose two different people."));
    std::vector<StoredDocument> documents = stored_documents(transaction, DocumentSet::Training);
    for (const QString& name : {request.owner, request.other})
        if (name.isEmpty() || std::ranges::count(documents, name, &Document::author) == 0)
            throw Error(Tr::tr("The case has no known texts by \"%1\".").arg(name));
    std::erase_if(documents,
                  [&](const Document& one) { return one.author != request.owner && one.author != request.other; });
    return documents;
}

/// Each with its concerns, and barred if one of them is grave enough.
std::vector<TimelineMessage> screened_messages(Transaction& transaction, std::span<const Document> documents,
                                               const Progress& progress) {
    std::vector<TimelineMessage> messages;
    for (std::vector<TextConcern>& concerns : concerns_about(transaction, documents, progress)) {
        const Document& document = documents[messages.size()];
        const Reason reason = barring_reason(concerns).value_or(Reason::Supported);
        messages.push_back(
            {.document = document.id, .date = document.date, .reason = reason, .concerns = std::move(concerns)});
    }
    return messages;
}

Timeline stored_or_new_timeline(Workspace& workspace, const TimelineRequest& request, const Progress& progress) {
    Timeline timeline{.owner = request.owner, .other = request.other};
    StoredFinding finding;
    std::vector<Document> questioned;
    std::vector<Document> known;
    {
        Transaction transaction = begin_reading(workspace);
        std::vector<StoredDocument> documents = documents_in_question(transaction, request.documents);
        put_in_time_order(documents);
        require_timeline_length(documents.size());
        std::vector<StoredDocument> writing = writing_of_both(transaction, request);
        finding = pooled_finding_on(FindingKind::Timeline, documents,
                                    to_json(TimelineRequest{request.owner, request.other, ids_of(documents)}),
                                    training_sha256(transaction));
        if (const auto stored = find_result(transaction, finding.inputs_sha256))
            return from_json<Timeline>(*stored);
        questioned = load_documents(transaction, std::move(documents), progress);
        known = load_documents(transaction, std::move(writing), progress);
        timeline.messages = screened_messages(transaction, questioned, progress.silent());
    }
    conclude_pooled(workspace, LogAction::Timeline, finding, progress, [&](const Progress& part) {
        drop_spare_copies(known, part.part(0, 0.05));
        weigh_timeline(timeline, questioned, std::move(known), part.part(0.05, 1, Tr::tr("Weighing the messages")));
        return to_json(timeline);
    });
    return timeline;
}

} // namespace

Timeline trace_timeline(Workspace& workspace, const TimelineRequest& request, const Progress& progress) {
    Timeline timeline = stored_or_new_timeline(workspace, request, progress);
    apply_case_scale(case_scale(workspace), timeline);
    return timeline;
}

} // namespace ductus
