#include "core/workflow/report/reproduction/rebuild_documents.h"

#include "core/base/sha256.h"
#include "core/casefile/edits.h"
#include "core/casefile/exhibits.h"
#include "core/casefile/log.h"
#include "core/casefile/seals.h"
#include "core/ingest/driver/file_bytes.h"
#include "core/ingest/ingest.h"
#include "core/ingest/scans/draft.h"
#include "core/presentation/tables/log_tables.h"
#include "core/workflow/import/import_log.h"
#include "core/workflow/private/store.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QVersionNumber>

namespace ductus {
namespace {

/// Stands for the author whom a folder may have named: the case does not keep the folders.
const QString author_of_lost_folder(QChar::ReplacementCharacter);

/// Whether an exhibit of this format can state its documents' roles, authors and genres.
bool is_table_format(const QString& format) {
    return QStringList{"jsonl", "json", "csv", "xlsx"}.contains(format);
}

QString document_title(const StoredDocument& document) {
    return row_title("documents", document.number, document.id);
}

/// Pairs the documents that an exhibit gives now with those that the case took from it.
class Rereading : public ImportSink {
public:
    Rereading(const ExhibitRecord& exhibit, std::span<const StoredDocument> imported, QString stated_author)
        : format_(exhibit.format), stated_author_(std::move(stated_author)) {
        for (const StoredDocument& document : imported)
            unpaired.emplace(document.text_sha256, &document);
    }

    bool begin_exhibit(const QString& /*path*/) override { return true; }
    void end_exhibit(const ExhibitSource& /*source*/) override {}
    void abandon_exhibit() override {}
    void skip(const Skipped& /*skipped*/) override {}

    void add_document(Document fresh, bool /*id_is_given*/) override {
        for (auto [held, end] = unpaired.equal_range(sha256(fresh.text.toUtf8())); held != end; ++held) {
            const QString objection = disagreement(*held->second, fresh);
            if (objection.isEmpty()) {
                unpaired.erase(held);
                return;
            }
            objections.try_emplace(held->second->number, objection);
        }
        ++surplus;
    }

    /// By the hash of the text.
    std::multimap<QString, const StoredDocument*> unpaired;
    /// By its number, what kept a document from being paired with one that has its text.
    std::map<std::int64_t, QString> objections;
    std::size_t surplus = 0;

private:
    /// Only what the exhibit itself states is compared; the rest came from the examiner or from a folder.
    QString disagreement(const Document& stored, const Document& fresh) const {
        // A population's fields and exclusions were decided in another case.
        if (format_ == u"population")
            return {};
        if (!std::ranges::equal(stored.exclusions, fresh.exclusions, {}, &Exclusion::span, &Exclusion::span))
            return Tr::tr("Its exclusions at import are not those that its exhibit gives.");
        std::vector<std::array<QString, 3>> fields{{"date", stored.date, fresh.date}};
        if (is_table_format(format_)) {
            const bool names_author = fresh.author != author_of_lost_folder && fresh.author != stated_author_;
            fields.push_back(
                {"role", role_key(stored.role), fresh.role == Role::Unassigned ? QString() : role_key(fresh.role)});
            fields.push_back({"author", stored.author, names_author ? fresh.author : QString()});
            fields.push_back({"claimed", stored.claimed, fresh.claimed});
            fields.push_back({"group", stored.group, fresh.group});
            fields.push_back({"genre", stored.genre, fresh.genre});
        }
        for (const auto& [name, held, stated] : fields)
            if (!stated.isEmpty() && stated != held)
                return Tr::tr("Its field \"%1\" is stored as \"%2\", but its exhibit says \"%3\".")
                    .arg(name, held, stated);
        return {};
    }

    QString format_;
    QString stated_author_;
};

void reread_into(const Workspace& view, const ExhibitRecord& exhibit, const ImportOptions& options, Rereading& sink,
                 const Progress& progress) {
    FileBytes bytes;
    {
        Transaction transaction = begin_reading(view);
        read_exhibit(transaction, exhibit.id, [&](QByteArrayView chunk) {
            progress.check();
            bytes.append(chunk);
        });
    }
    bytes.seal();
    const QString name = exhibit.format == u"population" ? "population.jsonl" : QFileInfo(exhibit.path).fileName();
    reread_exhibit(name, bytes, author_of_lost_folder, options, sink, progress);
}

/// Readers change from version to version, so another's reading of intact bytes is neither confirmed nor refuted.
QString other_importer_remark(const QString& version, const QString& detail) {
    const bool is_earlier = QVersionNumber::fromString(version) < QVersionNumber::fromString(u"" DUCTUS_VERSION);
    const QString remark =
        is_earlier ? Tr::tr("An earlier version, Ductus %1, imported it, and this version reads it differently.")
                   : Tr::tr("A later version, Ductus %1, imported it, and this version reads it differently.");
    return remark.arg(version) + u' ' +
           Tr::tr("Its bytes and its documents match their hashes. Import it into a new case to compare the two "
                  "readings. %1")
               .arg(detail);
}

/// `import_entry` holds the details of the log entry that stored the exhibit.
void reproduce_imported(const Workspace& view, const ExhibitRecord& exhibit, const QJsonObject& import_entry,
                        std::span<const StoredDocument> imported, Reproduction& reproduction,
                        const Progress& progress) {
    const QString title = row_title("exhibits", exhibit.id, exhibit.path);
    if (exhibit.format == u"scan") {
        for (const StoredDocument& document : imported)
            reproduction.not_reproduced.push_back(
                {document_title(document),
                 is_draft(document)
                     ? Tr::tr("It is a draft that is never analysed, and recognition differs between versions of "
                              "Tesseract.")
                     : Tr::tr("It was typed from a scan. Compare it with its exhibit by eye.")});
        return;
    }
    ImportOptions options = logged_import_options(import_entry);
    // Without these two, a role or genre that comes out is one that the exhibit states. Outside tables the
    // genre is not compared, and decides whether a text in turns is read as prose.
    options.role.reset();
    if (is_table_format(exhibit.format))
        options.genre.clear();
    const QString version = import_entry["version"].toString(DUCTUS_VERSION);
    const bool is_own_import = version == DUCTUS_VERSION;
    Rereading reading(exhibit, imported, options.author.normalized(QString::NormalizationForm_C));
    try {
        reread_into(view, exhibit, options, reading, progress);
    } catch (const Error& error) {
        const QString cause = Tr::tr("It cannot be read again: %1").arg(error.message());
        reproduction.not_reproduced.push_back({title, is_own_import ? cause : other_importer_remark(version, cause)});
        return;
    }
    reproduction.documents.reproduced += int(imported.size() - reading.unpaired.size());
    std::vector<Reproduction::Remark> differences;
    for (const auto& [hash, document] : reading.unpaired) {
        const auto objection = reading.objections.find(document->number);
        differences.push_back({document_title(*document), objection != reading.objections.end()
                                                              ? objection->second
                                                              : Tr::tr("Its exhibit does not give this text.")});
    }
    const bool left_some_out = import_entry["already_held"].toInt() > 0 || !import_entry["skipped"].toArray().isEmpty();
    if (!left_some_out && reading.surplus > reading.unpaired.size())
        differences.push_back(
            {title, Tr::tr("Texts that it gives, and that the case neither holds nor logged as skipped: %1.")
                        .arg(reading.surplus - reading.unpaired.size())});
    if (is_own_import) {
        std::ranges::move(differences, std::back_inserter(reproduction.differences));
    } else if (!differences.empty()) {
        const QString first =
            Tr::tr("Differences: %1. One of them: %2: %3")
                .arg(QString::number(differences.size()), differences.front().subject, differences.front().detail);
        reproduction.not_reproduced.push_back({title, other_importer_remark(version, first)});
    }
}

/// The documents as they were first stored, and how edits made some from others.
class DocumentOrigins {
public:
    explicit DocumentOrigins(const Workspace& view) : view_(view) {
        Transaction transaction = begin_reading(view);
        for (StoredDocument& document : stored_documents(transaction, DocumentSet::All))
            first_[document.number] = std::move(document);
        steps_ = stored_edit_steps(transaction);
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            transaction.database().require(first_.contains(step->document));
            if (!step->earlier) {
                made_.insert(step->document);
                continue;
            }
            // The text that counts is the one that the case holds now, whatever an edit's record says.
            step->earlier->text_sha256 = first_[step->document].text_sha256;
            first_[step->document] = *step->earlier;
        }
    }

    int count() const { return int(first_.size()); }

    std::map<std::int64_t, std::vector<StoredDocument>> imported_by_exhibit() const {
        std::map<std::int64_t, std::vector<StoredDocument>> imported;
        for (const auto& [number, document] : first_)
            if (!made_.contains(number))
                imported[document.exhibit].push_back(document);
        return imported;
    }

    /// Cutting makes the passages and then changes their source; joining changes the parts and then makes the whole.
    void reproduce_made(Reproduction& reproduction, const Progress& progress) const {
        QSet<std::int64_t> confirmed;
        QSet<std::int64_t> transcribed;
        std::vector<const StoredDocument*> pieces;
        bool is_cut = false;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            progress.check();
            const EditStep& step = steps_[i];
            if (i == 0 || step.edit != steps_[i - 1].edit) {
                pieces.clear();
                is_cut = !step.earlier;
            }
            const StoredDocument& document = step.earlier ? *step.earlier : first_.at(step.document);
            if (is_cut != step.earlier.has_value()) {
                pieces.push_back(&document);
                continue;
            }
            // Confirming makes the transcription and then withdraws its draft.
            if (is_cut && is_draft(document) && pieces.size() == 1 && pieces.front()->exhibit == document.exhibit &&
                !pieces.front()->transcriber.isEmpty())
                transcribed.insert(pieces.front()->number);
            else if (is_cut && add_up_to(document, pieces, {}) == pieces.size())
                for (const StoredDocument* passage : pieces)
                    confirmed.insert(passage->number);
            // Documents that a join only regrouped follow its parts.
            if (!is_cut && add_up_to(document, pieces, "\n\n") > 1)
                confirmed.insert(document.number);
            pieces.clear();
        }
        for (const auto& [number, document] : first_) {
            if (confirmed.contains(number))
                ++reproduction.documents.reproduced;
            else if (transcribed.contains(number))
                reproduction.not_reproduced.push_back(
                    {document_title(document),
                     Tr::tr("It was recognised in a scan and confirmed by a person. Compare it with its exhibit by "
                            "eye.")});
            else if (made_.contains(number))
                reproduction.differences.push_back(
                    {document_title(document),
                     Tr::tr("The documents that it was cut or joined from do not give its text, role and author.")});
        }
    }

private:
    /// How many of the first `pieces` make up `whole`; 0 if none do.
    std::size_t add_up_to(const StoredDocument& whole, std::span<const StoredDocument* const> pieces,
                          const QString& separator) const {
        Transaction transaction = begin_reading(view_);
        const auto text_of = [&](StoredDocument document) {
            load_text(transaction, document);
            return document.text;
        };
        const QString wanted = text_of(whole);
        QString text;
        for (std::size_t i = 0; i < pieces.size() && text.size() < wanted.size(); ++i) {
            if (pieces[i]->role != whole.role || (whole.role != Role::Questioned && pieces[i]->author != whole.author))
                break;
            text += (i == 0 ? QString() : separator) + text_of(*pieces[i]);
            if (text == wanted)
                return i + 1;
        }
        return 0;
    }

    const Workspace& view_;
    std::map<std::int64_t, StoredDocument> first_;
    std::vector<EditStep> steps_;
    QSet<std::int64_t> made_;
};

/// By the number of each exhibit, the details of the log entry that stored it.
std::map<std::int64_t, QJsonObject> import_entries(Transaction& transaction) {
    std::map<std::int64_t, QJsonObject> by_entry;
    // Ductus 0.1.0 named itself only when it made a case, and no later version writes to one without migrating it.
    QJsonValue version = DUCTUS_VERSION;
    for (const LogEntry& entry : stored_log(transaction)) {
        if (entry.action.effect() != ActionEffect::Exhibits && entry.action.effect() != ActionEffect::Format)
            continue;
        QJsonObject details = logged_details(entry);
        if (details.contains("version"))
            version = details.value("version");
        details["version"] = version;
        by_entry[entry.number] = details;
    }
    std::map<std::int64_t, QJsonObject> by_exhibit;
    read_changes_after(transaction, 0, [&](const RowChange& change) {
        if (change.table == "exhibits")
            by_exhibit[change.number] = by_entry[change.entry];
    });
    return by_exhibit;
}

} // namespace

void reproduce_documents(const Workspace& view, Reproduction& reproduction, const Progress& progress) {
    const DocumentOrigins origins(view);
    reproduction.documents.total = origins.count();
    std::vector<ExhibitRecord> exhibits;
    std::map<std::int64_t, QJsonObject> entries;
    {
        Transaction transaction = begin_reading(view);
        exhibits = stored_exhibits(transaction);
        entries = import_entries(transaction);
    }
    auto imported = origins.imported_by_exhibit();
    const double share = 1.0 / double(exhibits.size() + 1);
    for (double done = 0; const ExhibitRecord& exhibit : exhibits) {
        reproduce_imported(view, exhibit, entries[exhibit.id], imported[exhibit.id], reproduction,
                           progress.part(done, done + share));
        imported.erase(exhibit.id);
        done += share;
    }
    for (const auto& [exhibit, documents] : imported)
        for (const StoredDocument& document : documents)
            reproduction.differences.push_back(
                {document_title(document), Tr::tr("The case does not hold its exhibit.")});
    origins.reproduce_made(reproduction, progress);
}

} // namespace ductus
