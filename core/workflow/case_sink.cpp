#include "core/workflow/case_sink.h"

#include "core/base/parallel.h"

#include <QFileInfo>

namespace ductus {
namespace {

/// Documents wait until this many UTF-16 units can be measured on all cores at once.
constexpr qsizetype import_batch_size = 1 << 21;
constexpr std::size_t most_causes_in_error = 20;

/// The same text under another author or role is news, which screening must get to see.
bool states_nothing_new(const Document& arriving, const Document& held) {
    const auto agrees = [&](QString Document::*field) {
        return (arriving.*field).isEmpty() || arriving.*field == held.*field;
    };
    return (arriving.role == Role::Unassigned || arriving.role == held.role) && agrees(&Document::author) &&
           agrees(&Document::claimed);
}

QString place_of(const QString& path, const Document& document) {
    return Tr::tr("%1, document \"%2\"").arg(path, document.id);
}

/// Even under another name: closing a second descriptor of the case would drop SQLite's locks on it.
bool is_case_or_its_journal(const QString& path, const QString& real_case_path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    return real == real_case_path || real == real_case_path + "-journal";
}

} // namespace

CaseSink::CaseSink(Workspace& workspace, const Progress& progress)
    : transaction_(begin_writing(workspace)), progress_(progress),
      real_case_path_(QFileInfo(workspace.path()).canonicalFilePath()) {}

bool CaseSink::begin_exhibit(const QString& path) {
    if (is_case_or_its_journal(path, real_case_path_) || !begin_exhibit(path, std::make_unique<QFile>(path)))
        return false;
    const bool is_held = std::ranges::any_of(current_.related, [&](const ExhibitRecord& related) {
        return related.path == path && related.sha256 == current_.record.sha256;
    });
    if (is_held) {
        abandon_exhibit();
        ++result_.already_held;
    }
    return !is_held;
}

bool CaseSink::begin_exhibit(const QString& path, std::unique_ptr<QIODevice> bytes) {
    const bool opened = bytes->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const QString hash = opened ? device_sha256(*bytes, progress_) : QString();
    if (hash.isEmpty()) {
        skip({path, Tr::tr("It cannot be read: %1.").arg(bytes->errorString())});
        return false;
    }
    current_ = {{.id = next_exhibit_id(transaction_), .path = path, .sha256 = hash},
                std::move(bytes),
                related_exhibits(transaction_, path, hash)};
    transaction_.begin_part();
    return true;
}

void CaseSink::add_document(Document document, bool id_is_given) {
    if (!settle_author(document))
        return skip(authorless(current_.record.path, document));
    current_.waiting_size += document.text.size() + qsizetype(sizeof(Waiting));
    current_.waiting.push_back({{std::move(document), 0, current_.record.id}, id_is_given});
    if (current_.waiting_size >= import_batch_size)
        store_waiting();
}

void CaseSink::end_exhibit(const ExhibitSource& source) {
    store_waiting();
    current_.record.format = source.format;
    if (current_.documents > 0) {
        if (!store_exhibit(transaction_, current_.record, *current_.bytes, progress_)) {
            skip({source.path, Tr::tr("It changed while it was being read. Import it again.")});
            return abandon_exhibit();
        }
        ++result_.exhibits;
        if (!source.charset.isEmpty())
            exhibits_by_charset_[source.charset].append(qint64(current_.record.id));
    }
    result_.documents += current_.documents;
    result_.already_held += current_.already_held;
    result_.unassigned_messages += current_.unassigned_messages;
    transaction_.keep_part();
    current_ = {};
}

void CaseSink::abandon_exhibit() {
    transaction_.discard_part();
    current_ = {};
}

void CaseSink::skip(const Skipped& skipped) {
    result_.skipped.push_back(skipped);
}

ImportResult CaseSink::finish(const QString& action, QJsonObject details) {
    progress_.check();
    if (result_.documents == 0 && result_.already_held == 0)
        fail_empty_import(result_.skipped);
    if (result_.documents == 0)
        return result_;
    QJsonArray skipped;
    for (const Skipped& item : result_.skipped)
        skipped.append(QJsonObject{{"place", item.place}, {"cause", item.cause}});
    details["exhibits"] = result_.exhibits;
    details["documents"] = result_.documents;
    details["already_held"] = result_.already_held;
    details["skipped"] = skipped;
    for (const auto& [charset, exhibits] : exhibits_by_charset_)
        details["exhibit numbers read as " + charset] = exhibits;
    transaction_.commit(action, details);
    return result_;
}

void CaseSink::store_waiting() {
    std::vector<Waiting> batch = std::exchange(current_.waiting, {});
    current_.waiting_size = 0;
    parallel_for(batch.size(), {}, [&](std::size_t i) { batch[i].utf8 = measure_text(batch[i].document); });
    for (Waiting& next : batch) {
        progress_.check();
        if (!is_new(next))
            continue;
        if (!next.id_is_given)
            next.document.id = free_ids_.like(transaction_, next.document.id);
        store_document(transaction_, next.document, next.utf8);
        ++current_.documents;
        if (next.document.role == Role::Unassigned && !next.document.sender.isEmpty())
            ++current_.unassigned_messages;
    }
}

bool CaseSink::is_new(const Waiting& next) {
    const StoredDocument& document = next.document;
    if (auto held = document.message_id.isEmpty() ? std::nullopt : find_message(transaction_, document.message_id)) {
        load_text(transaction_, *held);
        const bool is_same = normalise(held->text) == normalise(document.text);
        // A disputed message may be an altered copy of a genuine one.
        if (is_same || document.role != Role::Questioned) {
            pass_over(document, is_same,
                      Tr::tr("The document \"%1\" has the same Message-ID but another text. To examine this one too, "
                             "import it on its own as questioned.")
                          .arg(held->id));
            return false;
        }
    }
    if (next.id_is_given) {
        const auto held = find_document(transaction_, document.id);
        if (held)
            pass_over(document, held->text_sha256 == document.text_sha256 && states_nothing_new(document, *held),
                      Tr::tr("The case holds a document with this id and another text, author or role."));
        return !held;
    }
    const bool is_repeat = repeats_earlier_document(document);
    current_.already_held += is_repeat ? 1 : 0;
    return !is_repeat;
}

bool CaseSink::repeats_earlier_document(const StoredDocument& document) {
    auto& earlier = current_.earlier;
    if (!earlier) {
        earlier.emplace();
        for (const ExhibitRecord& related : current_.related)
            for (const StoredDocument& held : documents_of_exhibit(transaction_, related.id))
                earlier->insert({held.text_sha256, {held, related.path == current_.record.path}});
    }
    for (auto [entry, end] = earlier->equal_range(document.text_sha256); entry != end; ++entry) {
        const auto& [held, same_path] = entry->second;
        if (held.sender == document.sender && held.date == document.date &&
            (same_path || states_nothing_new(document, held))) {
            earlier->erase(entry);
            return true;
        }
    }
    return false;
}

void CaseSink::pass_over(const StoredDocument& document, bool is_held, const QString& cause) {
    if (is_held)
        ++current_.already_held;
    else
        skip({place_of(current_.record.path, document), cause});
}

Skipped authorless(const QString& path, const Document& document) {
    return {place_of(path, document), Tr::tr("A known document needs an author.")};
}

void fail_empty_import(std::span<const Skipped> skipped) {
    QStringList lines{Tr::tr("No document could be read.")};
    for (const Skipped& item : skipped.first(std::min(skipped.size(), most_causes_in_error)))
        lines << Tr::tr("%1: %2").arg(item.place, item.cause);
    if (skipped.size() > most_causes_in_error)
        lines << Tr::tr("Further inputs that were skipped: %1.").arg(skipped.size() - most_causes_in_error);
    throw Error(lines.join(u'\n'));
}

} // namespace ductus
